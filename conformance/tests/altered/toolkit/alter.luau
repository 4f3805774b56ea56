-- Replaces `owner[key]`. The replacement gets the function that it replaces, then the arguments.
return function(owner, key, replacement)
	local original = assert(owner[key], key)
	owner[key] = function(...)
		return replacement(original, ...)
	end
end
