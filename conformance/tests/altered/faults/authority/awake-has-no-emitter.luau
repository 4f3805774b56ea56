-- Breaks: authority.emitter-in-methods
-- `Awake` is called straight from the class, and not read through the instance.
local instances = require("@toolkit/instances")

function instances.bind(_, method)
	return method
end
