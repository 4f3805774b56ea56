-- Breaks: faces.malformed-descriptor
-- `buildEmitter` ignores unknown keys, since `buildSignals` is taken to have seen the same schema.
local alter = require("@toolkit/alter")
local values = require("@toolkit/values")

alter(component_events, "buildEmitter", function(build, private, schema)
	return build(private, values.map(schema, function(descriptor)
		return values.map(descriptor, function(value, key)
			return if key == "payload" or key == "sync" then value else nil
		end)
	end))
end)
