---@param settings table
function love.conf(settings)
  settings.window.title = "Pachisi"
  settings.window.width, settings.window.height = 1000, 724
  settings.window.msaa = 4
  settings.modules.audio, settings.modules.sound = false, false
  settings.modules.joystick, settings.modules.physics = false, false
end
