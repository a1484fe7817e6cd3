std = "luajit"
max_line_length = 100
exclude_files = {"build*", "**/node_modules"}

files["examples/love"] = {std = "+love"}
files["tests/bindings/lua/love"] = {std = "+love"}
files["tests/bindings/lua/*_spec.lua"] = {std = "+busted"}
