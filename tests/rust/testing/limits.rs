//! Programs that would run for ever. Each holds a socket to this test, which closes when it is gone.
#![cfg(unix)]

use std::io::Read;
use std::os::unix::net::{UnixListener, UnixStream};
use std::process::{Command, Stdio};
use std::time::Duration;

use serde_json::json;

use super::{Folder, python};

const ONE_AT_A_TIME: [&str; 7] = ["--json", "--format", "b2163", "--max-k", "1", "--jobs", "1"];

/// A program that leaves a child asleep, and then does `rest`.
fn forking(rest: &str) -> (Folder, UnixListener) {
    let start = "import os, socket, time
line = socket.socket(socket.AF_UNIX)
line.connect(os.path.join(os.path.dirname(__file__), 'socket'))
if os.fork() == 0:
    time.sleep(100)
    os._exit(0)
line.send(b'!')
";
    let folder = Folder::with(&[("a.py", &python(&format!("{start}{rest}")))]);
    let listener = UnixListener::bind(folder.path().join("socket")).unwrap();
    (folder, listener)
}

/// Returns once the next run has forked.
fn next_run(listener: &UnixListener) -> UnixStream {
    let (mut line, _) = listener.accept().unwrap();
    line.set_read_timeout(Some(Duration::from_secs(30))).unwrap();
    line.read_exact(&mut [0]).unwrap();
    line
}

#[track_caller]
fn assert_gone(mut line: UnixStream) {
    assert_eq!(line.read(&mut [0]).unwrap(), 0);
}

#[test]
fn a_timeout_ends_the_program_and_its_children() {
    let (folder, listener) = forking("if (row, col) == (1, 1): time.sleep(100)");
    let printed = folder.test(&[&ONE_AT_A_TIME[..], &["--timeout", "2", "a.py"]].concat());
    assert_eq!(printed.fields(&["verdict", "passed", "k", "row", "col"]), json!([["timeout", 3, 1, 1, 1]]));
    // The other three ended by themselves, and their children are ended too.
    (0..4).for_each(|_| assert_gone(next_run(&listener)));
}

#[test]
fn ctrl_c_leaves_no_process_and_no_scratch_folder() {
    let (folder, listener) = forking("time.sleep(100)");
    let mut command = folder.command(&[&ONE_AT_A_TIME[..], &["--timeout", "100", "a.py"]].concat());
    let tromino = command.stdout(Stdio::piped()).spawn().unwrap();
    let line = next_run(&listener);
    Command::new("sh").args(["-c", &format!("kill -INT {}", tromino.id())]).status().unwrap();
    assert_gone(line);
    let output = tromino.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stdout.len(), folder.count(".tmp")), (Some(130), 0, 0));
}

#[test]
fn endless_output_is_cut_off_on_either_stream() {
    let flood = |stream| format!("import sys\nwhile True: sys.{stream}.write('1 1 1\\n' * 1000)");
    let folder = Folder::with(&[("a.py", &flood("stdout")), ("b.py", &flood("stderr"))]);
    let row = json!(["wrong", 2, "it printed more than 1 MiB"]);
    let printed = folder.test(&["--json", "--format", "p1228", "--timeout", "60", "."]);
    assert_eq!(printed.fields(&["verdict", "tried", "reason"]), json!([row, row]));
}
