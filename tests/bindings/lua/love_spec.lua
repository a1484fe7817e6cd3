local support = require "support"

describe("the LÖVE example #love", function()
  it("can be played to the end by clicking", function()
    assert.matches(
      "finished by clicks",
      support.shell(
        'HOME=%s LUA_PATH=%s";$LUA_PATH" timeout 120 xvfb-run -a love %s/love %s 7',
        support.scratch,
        support.source .. "/examples/love/?.lua",
        support.here,
        "0,70,84,84/0,3,20,84/84,84,84,84/0,0,12,40 S 6"
      )
    )
  end)
end)
