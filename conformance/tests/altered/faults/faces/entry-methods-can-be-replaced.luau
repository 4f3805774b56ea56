-- Breaks: faces.read-only
-- An entry is guarded by `__newindex`, which is not asked about a key that it has.
local engine = require("@toolkit/engine")
local faces = require("@toolkit/faces")
require("@toolkit/binding")

local guard = { __metatable = "locked" }

function guard.__newindex()
	engine.raise("an entry is read-only")
end

function faces.entry(_, methods)
	return setmetatable(methods, guard)
end
