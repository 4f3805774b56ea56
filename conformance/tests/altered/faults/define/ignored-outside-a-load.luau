-- Breaks: define.only-while-loading
-- With no script to own the name, `define` returns a class that nothing uses.
local alter = require("@toolkit/alter")
local engine = require("@toolkit/engine")

alter(Component, "define", function(define, ...)
	return if engine.loading then define(...) else {}
end)
