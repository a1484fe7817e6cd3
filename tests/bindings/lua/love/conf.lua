dofile(package.searchpath("conf", os.getenv("LUA_PATH")))

-- In place of the error screen, which would wait for a person.
function love.errorhandler(message)
  io.stderr:write(debug.traceback(message), "\n")
  os.exit(1)
end
