//! Ends an engine's descendants along with it, however the runner itself ends.

use std::io;
use std::process::{Child, Command, Stdio};

/// A process group whose leader is a shell that waits on a pipe, and then kills the group.
///
/// The pipe closes when this is dropped, and also when the runner dies of Ctrl-C or any other
/// signal, so no signal handler is needed. Only Unix has process groups.
pub(super) struct Group(Option<Child>);

impl Group {
    /// Has `command` start in a new group.
    #[cfg(unix)]
    pub fn around(command: &mut Command) -> io::Result<Self> {
        use std::os::unix::process::CommandExt;

        let mut leader = Command::new("/bin/sh");
        leader.args(["-c", "trap '' HUP INT TERM; read _; kill -KILL 0"]).process_group(0);
        let leader =
            leader.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
        command.process_group(leader.id().cast_signed());
        Ok(Self(Some(leader)))
    }

    #[cfg(not(unix))]
    pub fn around(_: &mut Command) -> io::Result<Self> {
        Ok(Self(None))
    }

    pub fn kill(&mut self) {
        // Waiting closes the pipe first.
        if let Some(mut leader) = self.0.take() {
            let _ = leader.wait();
        }
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        self.kill();
    }
}
