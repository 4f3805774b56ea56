//! An engine's process. All three of its pipes are served at once, so none can block the others.

use std::io;
use std::process::{ExitStatus, Stdio};
use std::time::Duration;

use serde_json::Value;
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::process::{Child, ChildStderr, ChildStdin, ChildStdout};
use tokio::runtime::Runtime;
use tokio::time::{Instant, sleep_until};

use super::chatter::Chatter;
use super::group::Group;
use crate::engine::Fault;

/// What the replies to one case may add up to.
const MAX_REPLY_BYTES: usize = 32 << 20;
/// The time may have gone by while the runner itself was suspended, with the reply waiting.
const LAST_LOOK: Duration = Duration::from_millis(20);
/// How long a process has to exit once its input or its output has ended.
const GRACE: Duration = Duration::from_secs(1);

pub(super) struct Process {
    pipes: Pipes,
    runtime: Runtime,
}

struct Pipes {
    child: Child,
    group: Group,
    exit: Option<ExitStatus>,
    stdin: Option<ChildStdin>,
    stdout: Option<BufReader<ChildStdout>>,
    stderr: Option<BufReader<ChildStderr>>,
    unsent: io::Cursor<Vec<u8>>,
    line: Vec<u8>,
    reply_bytes: usize,
    chatter: Chatter,
}

impl Process {
    pub fn start(program: &str, arguments: &[String]) -> io::Result<Self> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let _context = runtime.enter();
        let mut command = tokio::process::Command::new(program);
        command
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .kill_on_drop(true);
        let group = Group::around(command.as_std_mut())?;
        let mut child = command.spawn()?;
        let pipes = Pipes {
            stdin: child.stdin.take(),
            stdout: child.stdout.take().map(BufReader::new),
            stderr: child.stderr.take().map(BufReader::new),
            child,
            group,
            exit: None,
            unsent: io::Cursor::default(),
            line: Vec::new(),
            reply_bytes: 0,
            chatter: Chatter::default(),
        };
        Ok(Self { pipes, runtime })
    }

    /// Queues requests, which are written while replies are awaited.
    pub fn send(&mut self, lines: Vec<u8>) {
        self.pipes.unsent = io::Cursor::new(lines);
        self.pipes.reply_bytes = 0;
    }

    /// The next line of output that is a JSON object with an `id`.
    pub fn receive(&mut self, timeout: Duration) -> Result<Value, Fault> {
        for patience in [timeout, LAST_LOOK] {
            if let Some(reply) =
                self.runtime.block_on(self.pipes.next_reply(Instant::now() + patience))?
            {
                return Ok(reply);
            }
        }
        if self.pipes.stdout.is_some() && self.pipes.exit.is_none() {
            return Err(Fault::Timeout { seconds: timeout.as_secs_f64() });
        }
        Err(match self.finish() {
            Some(status) => Fault::crash(format_args!("ended without a reply ({status})")),
            None => Fault::crash("closed its output without a reply"),
        })
    }

    /// Ends the input, and gives the exit status if the process then ends by itself.
    pub fn finish(&mut self) -> Option<ExitStatus> {
        let (pipes, deadline) = (&mut self.pipes, Instant::now() + GRACE);
        pipes.stdin = None;
        self.runtime.block_on(async {
            while (pipes.exit.is_none() || pipes.stderr.is_some()) && pipes.advance(deadline).await
            {
                pipes.chatter.hear(&std::mem::take(&mut pipes.line));
            }
        });
        pipes.exit
    }

    /// The latest chatter, with what is waiting in the pipes.
    pub fn take_chatter(&mut self) -> Vec<String> {
        let pipes = &mut self.pipes;
        self.runtime.block_on(async {
            // A pipe holds 64 KiB, so this many reads empty it without following a flood.
            for _ in 0..16 {
                tokio::select! {
                    biased;
                    () = overhear(&mut pipes.stderr, &mut pipes.chatter) => {}
                    () = tokio::task::yield_now() => break,
                }
            }
        });
        pipes.chatter.take()
    }

    /// Kills the process, and gives its last chatter.
    pub fn kill(mut self) -> Vec<String> {
        // A reply that lacks its newline is the likeliest cause of a timeout, so it is shown.
        self.pipes.chatter.hear(&std::mem::take(&mut self.pipes.line));
        self.take_chatter()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.pipes.child.start_kill();
        self.pipes.group.kill();
        let _ = self.runtime.block_on(self.pipes.child.wait());
    }
}

impl Pipes {
    /// Gives nothing at the deadline, or at the end of the output.
    async fn next_reply(&mut self, deadline: Instant) -> Result<Option<Value>, Fault> {
        let mut is_in_time = true;
        while self.stdout.is_some() && is_in_time {
            is_in_time = self.advance(deadline).await;
            let is_whole = self.line.ends_with(b"\n") || self.stdout.is_none();
            if !is_whole && self.line.len() <= MAX_REPLY_BYTES {
                continue;
            }
            let line = std::mem::take(&mut self.line);
            let text = String::from_utf8_lossy(&line);
            let text = text.trim_start_matches(['\u{FEFF}', ' ', '\t']);
            if text.starts_with('{') && self.reply_bytes + line.len() > MAX_REPLY_BYTES {
                return Err(Fault::protocol(
                    "its replies to one case are past the limit of 32 MiB",
                ));
            }
            match text.starts_with('{').then(|| serde_json::from_str::<Value>(text)) {
                Some(Ok(reply)) if reply.get("id").is_some() => {
                    self.reply_bytes += line.len();
                    return Ok(Some(reply));
                }
                _ => self.chatter.hear(&line),
            }
        }
        Ok(None)
    }

    /// Serves whichever pipe is ready first. False once the deadline has passed.
    async fn advance(&mut self, deadline: Instant) -> bool {
        tokio::select! {
            () = write_some(&mut self.stdin, &mut self.unsent) => {}
            () = read_line(&mut self.stdout, &mut self.line) => {}
            () = overhear(&mut self.stderr, &mut self.chatter) => {}
            status = self.child.wait(), if self.exit.is_none() => {
                self.exit = Some(status.unwrap_or_default());
                // Descendants may hold the pipes open, and what is in them is still to be read.
                self.group.kill();
            }
            () = sleep_until(deadline) => return false,
        }
        Instant::now() < deadline
    }
}

/// Like the two below, this never finishes if it has nothing to do, and forgets a pipe that has closed.
async fn write_some(stdin: &mut Option<ChildStdin>, unsent: &mut io::Cursor<Vec<u8>>) {
    let has_unsent = unsent.position() < unsent.get_ref().len() as u64;
    let Some(pipe) = stdin.as_mut().filter(|_| has_unsent) else {
        return std::future::pending().await;
    };
    if pipe.write_buf(unsent).await.is_err() {
        *stdin = None;
    }
}

async fn read_line(stdout: &mut Option<BufReader<ChildStdout>>, line: &mut Vec<u8>) {
    let Some(pipe) = stdout else { return std::future::pending().await };
    let room = (MAX_REPLY_BYTES + 1).saturating_sub(line.len());
    if pipe.take(room.max(1) as u64).read_until(b'\n', line).await.unwrap_or_default() == 0 {
        *stdout = None;
    }
}

async fn overhear(stderr: &mut Option<BufReader<ChildStderr>>, chatter: &mut Chatter) {
    let Some(pipe) = stderr else { return std::future::pending().await };
    let bytes = pipe.fill_buf().await.unwrap_or_default();
    chatter.hear(bytes);
    match bytes.len() {
        0 => *stderr = None,
        heard => pipe.consume(heard),
    }
}
