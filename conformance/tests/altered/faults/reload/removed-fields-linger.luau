-- Breaks: reload.replaces-schema
-- A reload merges the new fields into the old Schema.
local alter = require("@toolkit/alter")
local definitions = require("@toolkit/definitions")
local values = require("@toolkit/values")

alter(Component, "define", function(define, name, defaults, options)
	local old = definitions.current[name]
	local merged = values.map(old and old.defaults or {}, function(default)
		return default
	end)
	for field, default in if old then defaults else {} do
		merged[field] = default
	end
	return define(name, if old then merged else defaults, options)
end)
