--!strict
-- The part of Roblox's `task` that signal libraries use. Time is simulated: every step ends by
-- running all that is queued, earliest first.

type Work = thread | (...any) -> ...any
type Job = { thread: thread, due: number, args: { [number]: any, n: number } }

return function(log: (message: string, traceback: string) -> ())
	local task = {}
	local queue: { Job } = {}
	local now = 0

	local function threadOf(work: Work): thread
		return if type(work) == "thread" then work else coroutine.create(work)
	end

	function task.spawn(work: Work, ...: any): thread
		local thread = threadOf(work)
		local ok, problem = coroutine.resume(thread, ...)
		if not ok then
			local printable, message = pcall(tostring, problem)
			log(if printable then message else "an error whose __tostring failed", debug.traceback(thread))
		end
		return thread
	end

	function task.delay(seconds: number?, work: Work, ...: any): thread
		local job = { thread = threadOf(work), due = now + (seconds or 0), args = table.pack(...) }
		local place = #queue + 1
		while place > 1 and queue[place - 1].due > job.due do
			place -= 1
		end
		table.insert(queue, place, job)
		return job.thread
	end

	function task.defer(work: Work, ...: any): thread
		return task.delay(0, work, ...)
	end

	function task.wait(seconds: number?): number
		task.delay(seconds, coroutine.running(), seconds or 0)
		return coroutine.yield()
	end

	function task.cancel(thread: thread)
		coroutine.close(thread)
	end

	local function warn(...: any)
		local words = table.pack(...)
		for index = 1, words.n do
			words[index] = tostring(words[index])
		end
		log(table.concat(words, " "), debug.traceback(nil, 2))
	end

	local function settle()
		local job = table.remove(queue, 1)
		while job do
			now = job.due
			if coroutine.status(job.thread) ~= "dead" then
				task.spawn(job.thread, table.unpack(job.args, 1, job.args.n))
			end
			job = table.remove(queue, 1)
		end
	end

	return { task = task, warn = warn }, settle
end
