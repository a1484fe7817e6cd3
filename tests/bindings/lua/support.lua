-- What the specs share. `run` sets the environment.

local support = {
  build = assert(os.getenv("PACHISI_BUILD"), "run the specs with tests/bindings/lua/run"),
  source = os.getenv("PACHISI_SOURCE"),
  scratch = os.getenv("PACHISI_SCRATCH"),
}
support.here = support.source .. "/tests/bindings/lua"

function support.read(path)
  local file = assert(io.open(path, "rb"))
  local text = file:read("*a")
  file:close()
  return text
end

-- Runs a command whose `%s` are filled with quoted words. Returns what it printed; it must succeed.
function support.shell(command, ...)
  local words = { ... }
  for index, word in ipairs(words) do
    words[index] = "'" .. tostring(word):gsub("'", "'\\''") .. "'"
  end
  command = command:format(unpack(words))
  local pipe = assert(io.popen("(" .. command .. ') 2>&1; echo " $?"'))
  local output, status = pipe:read("*a"):match("^(.*) (%d+)\n$")
  pipe:close()
  assert(status == "0", ("%s\nended with status %s:\n%s"):format(command, status, output))
  return output
end

function support.texts(moves)
  local texts = {}
  for index, move in ipairs(moves) do
    texts[index] = move.text
  end
  return table.concat(texts, " ")
end

-- Given a call's results, checks that it failed in the usual form, and returns the details.
function support.failure(result, message, details)
  assert(result == nil, "the call succeeded")
  assert(type(details.status) == "string" and #details.message > 0, "the details are incomplete")
  assert(message:sub(-#details.message) == details.message, "the messages differ")
  return details
end

return support
