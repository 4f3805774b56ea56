-- The steps of a case, and copies of the API tables that wrappers may alter until `seal`.
local host = require("@host")

host.run("toolkit", "shared.Signal, shared.component_events = Signal, component_events")
local forHost = { Signal = table.clone(shared.Signal), component_events = table.clone(shared.component_events) }
local forEveryone = { Component = table.clone(Component), World = table.clone(World), Field = table.clone(Field) }
table.clear(shared)
for name, api in forHost do
	host.wrapperGlobals[name] = api
	host.expose(name, api, true)
end
for name, api in forEveryone do
	host.wrapperGlobals[name] = api
	host.expose(name, api)
end

-- `load`, `run` and `add` give the message of the error that ended them, if one did.
local engine = { run = host.run, raise = host.raise, log = host.log, loading = nil }

function engine.load(script, source)
	engine.loading = script
	local failure = host.load(script, source)
	engine.loading = nil
	return failure
end

function engine.add(entity, name)
	local ok, problem = pcall(World.add, entity, name)
	return if ok then nil else tostring(problem)
end

-- Runs at the end of every step.
function engine.settle() end

function engine.step(op, ...)
	local failure = engine[op](...)
	engine.settle()
	return failure
end

-- What the runner is told of a logged error.
function engine.report(message, traceback)
	return message, traceback
end

function engine.seal()
	for _, apis in { forHost, forEveryone } do
		for _, api in apis do
			table.freeze(api)
		end
	end
end

return engine
