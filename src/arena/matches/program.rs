//! A running program that answers each line with a line, and that can never block the referee.

use std::{
    io::{self, BufRead, BufReader, Read, Write},
    process::{Child, ExitStatus},
    sync::mpsc::{self, Receiver, RecvTimeoutError, Sender},
    thread,
    time::{Duration, Instant},
};

use super::group::Group;
use crate::arena::engine::LONGEST_LINE;

/// How long a program has to end by itself, once its input or output has closed.
const GRACE: Duration = Duration::from_millis(500);

/// Why a line got no reply that can be read.
#[derive(Debug)]
pub enum NoReply {
    Late,
    /// With the start of the line.
    TooLong(String),
    SeveralLines {
        first: String,
        second: String,
    },
    Ended {
        /// `None` if it only closed its output.
        status: Option<ExitStatus>,
        /// The last line on its standard error.
        complaint: String,
    },
}

/// Dropping it kills the program at once.
pub struct Program {
    child: Child,
    /// `None` once its input is closed.
    questions: Option<Sender<String>>,
    replies: Receiver<Result<String, NoReply>>,
    complaint: Receiver<String>,
    _group: Group,
}

impl Program {
    /// # Errors
    /// If the system cannot start a shell or a thread.
    pub fn start(command: &str) -> io::Result<Self> {
        let group = Group::new()?;
        let (errors, errors_end) = io::pipe()?;
        let (output, output_end) = io::pipe()?;
        let (input_end, input) = io::pipe()?;
        let child = (group.command(command).stdin(input_end))
            .stdout(output_end)
            .stderr(errors_end)
            .spawn()?;
        let (questions, to_ask) = mpsc::channel();
        let (to_reply, replies) = mpsc::channel();
        let (to_complain, complaint) = mpsc::channel();
        // A pipe has no timeout, so each is left to a thread that ends when the program does.
        thread::Builder::new().spawn(move || converse(input, output, to_ask, &to_reply))?;
        thread::Builder::new().spawn(move || to_complain.send(last_line(errors)))?;
        Ok(Self {
            child,
            questions: Some(questions),
            replies,
            complaint,
            _group: group,
        })
    }

    /// # Errors
    /// Unless one line comes in time. The program is then of no further use.
    pub fn ask(&mut self, line: &str, timeout: Duration) -> Result<String, NoReply> {
        if let Some(questions) = &self.questions {
            // If nobody takes it, the replies have ended too.
            _ = questions.send(format!("{line}\n"));
        }
        match self.replies.recv_timeout(timeout) {
            Ok(reply) => reply,
            Err(RecvTimeoutError::Timeout) => Err(NoReply::Late),
            Err(RecvTimeoutError::Disconnected) => Err(NoReply::Ended {
                status: self.finish(),
                complaint: self.complaint.recv_timeout(GRACE).unwrap_or_default(),
            }),
        }
    }

    /// Closes its input, and gives it a moment to end.
    pub fn finish(&mut self) -> Option<ExitStatus> {
        self.questions = None;
        let start = Instant::now();
        loop {
            match self.child.try_wait() {
                Ok(None) if start.elapsed() < GRACE => thread::sleep(GRACE / 100),
                status => return status.ok().flatten(),
            }
        }
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

/// Returns when the questions or the program's output end.
fn converse(
    mut input: impl Write,
    output: impl Read,
    questions: Receiver<String>,
    replies: &Sender<Result<String, NoReply>>,
) {
    let mut output = BufReader::new(output);
    for question in questions {
        // A program that has ended may have replied first.
        _ = input.write_all(question.as_bytes());
        let Some(line) = read_line(&mut output) else {
            return;
        };
        _ = replies.send(if line.len() > LONGEST_LINE {
            Err(NoReply::TooLong(line))
        } else if let Some(second) = read_line(&mut output.buffer()) {
            Err(NoReply::SeveralLines {
                first: line,
                second,
            })
        } else {
            Ok(line)
        });
    }
}

fn last_line(errors: impl Read) -> String {
    let mut errors = BufReader::new(errors);
    let lines = std::iter::from_fn(|| read_line(&mut errors));
    let last = lines.filter(|line| !line.trim().is_empty()).last();
    last.unwrap_or_default()
}

/// Without its line feed, and cut one byte past the longest allowed. `None` at the end.
fn read_line(reader: &mut impl BufRead) -> Option<String> {
    let mut line = Vec::new();
    let mut limited = reader.take(LONGEST_LINE as u64 + 1);
    let length = limited.read_until(b'\n', &mut line).ok()?;
    let text = String::from_utf8_lossy(line.strip_suffix(b"\n").unwrap_or(&line));
    (length > 0).then(|| text.into_owned())
}
