-- Breaks: signal.independent
-- The list of handlers is a field of the class.
local only = Signal.new()

function Signal.new()
	return only
end
