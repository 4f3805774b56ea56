-- A map that keeps neither keys nor values alive. Luau has no ephemerons, so weak keys alone would leak.
return function()
	return setmetatable({}, { __mode = "kv" })
end
