-- Declares the C API from its headers, and loads the library.

local ffi = require "ffi"

local headers = require("pachisi.headers"):gsub("/%*.-%*/", "")

---The headers' numbers, without `PACHISI_`.
---@type table<string, integer>
local constants = {}
for name, value in headers:gmatch("#define PACHISI_([%w_]+) +%(?(%-?%d+)") do
  constants[name] = tonumber(value)
end

-- The FFI has no preprocessor.
local declarations = headers:gsub("#ifdef __cplusplus.-#endif", ""):gsub("#[^\n]*", "")
ffi.cdef((declarations:gsub("PACHISI_API", "")))

---@return ffi.namespace*
local function load_library()
  local here = debug.getinfo(1, "S").source:match("^@(.*[/\\])")
  local faults = {}
  for _, path in ipairs(require "pachisi.location") do
    local relative = path:find("^%.%./")
    -- A bundled module has no directory, and must not search from the current one instead.
    if here or not relative then
      local loaded, result = pcall(ffi.load, relative and here .. path or path)
      if loaded then
        return result
      end
      faults[#faults + 1] = result
    end
  end
  error("pachisi cannot load its C library:\n\t" .. table.concat(faults, "\n\t"), 0)
end

local library = { C = load_library(), constants = constants, unloading = false }

if library.C.pachisi_version_number() < constants.VERSION_NUMBER then
  local found = ffi.string(library.C.pachisi_version())
  error(("pachisi found libpachisi %s, which is older than the module"):format(found), 0)
end

-- At exit LuaJIT finalizes cdata, and then unloads the library among the userdata, whose own
-- finalizers may still call the module.
library.sentinel = ffi.gc(ffi.new("char[1]"), function()
  library.unloading = true
end)

return library
