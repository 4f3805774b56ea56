-- Takes dispatch over: a fire only collects a job for each listener, and `deliver` runs them.
-- A job is { work, arguments, connection }; `work` is a handler or a waiting thread.
local alter = require("@toolkit/alter")
local engine = require("@toolkit/engine")
local faces = require("@toolkit/faces")
local signals = require("@toolkit/signals")

local dispatch = {}
local collected = {}

-- The reference has already ended the connections of waiters and of `Once`, so their jobs have none.
function dispatch.isDue(job)
	return job.connection == nil or job.connection.Connected
end

-- Runs a job on a thread of its own. Gives that thread, and what resuming it gave.
function dispatch.resume(job)
	local thread = if type(job.work) == "thread" then job.work else coroutine.create(job.work)
	return thread, coroutine.resume(thread, table.unpack(job.arguments, 1, job.arguments.n))
end

function dispatch.failed(thread, problem)
	engine.log(select(2, pcall(tostring, problem)), debug.traceback(thread))
end

-- Gives whether the job has not raised, and its first result.
function dispatch.run(job)
	if not dispatch.isDue(job) then
		return true
	end
	local thread, ok, result = dispatch.resume(job)
	if not ok then
		dispatch.failed(thread, result)
	end
	return ok, result
end

function dispatch.deliver(jobs)
	for _, job in jobs do
		dispatch.run(job)
	end
end

alter(signals, "listen", function(listen, source, method, handler)
	local connection
	local function collect(...)
		local lasting = if method == "Connect" then connection else nil
		table.insert(collected, { work = handler, arguments = table.pack(...), connection = lasting })
	end
	connection = listen(source, method, if type(handler) == "function" then collect else handler)
	return connection
end)

alter(signals, "wait", function(wait, source)
	local arguments = table.pack(wait(source))
	table.insert(collected, { work = coroutine.running(), arguments = arguments })
	return coroutine.yield()
end)

local function collectAndDeliver(fire, ...)
	fire(...)
	local jobs = collected
	collected = {}
	dispatch.deliver(jobs)
end
alter(signals, "fire", collectAndDeliver)
alter(faces, "emit", collectAndDeliver)

return dispatch
