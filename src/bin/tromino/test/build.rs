//! Makes a program ready to run, with the compilers that are on PATH.

use std::ffi::OsString;
use std::fs;
use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use tromino::judge::decode;
use tromino::testing::{Ending, Outcome};

use super::java;
use super::process::{self, Limits, STACK_BYTES};
use super::program::{Language, Program};

const BUILD_TIME: Duration = Duration::from_secs(120);
const BUILD_BYTES: usize = 1 << 20;

/// Checks the syntax, and names the interpreter itself: a version manager's shim is slow to start.
const PYTHON_CHECK: &str = "import sys; sys.tracebacklimit = 0; \
    compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec'); \
    sys.stdout.buffer.write(sys.executable.encode())";

/// How to start a program, from any folder.
#[derive(Default)]
pub struct Launch {
    executable: PathBuf,
    arguments: Vec<OsString>,
    environment: &'static [(&'static str, &'static str)],
    /// What the compiler said of a program that it accepted.
    pub warnings: String,
}

impl Launch {
    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.executable);
        command.args(&self.arguments).envs(self.environment.iter().copied());
        command
    }
}

/// Why a program cannot be run.
pub struct Unfit {
    pub reason: String,
    /// The compiler's messages.
    pub log: String,
}

impl<T: ToString> From<T> for Unfit {
    fn from(reason: T) -> Self {
        Self { reason: reason.to_string(), log: String::new() }
    }
}

pub struct Builder<'a> {
    /// An empty folder that lasts as long as the program is tested.
    pub folder: &'a Path,
    /// Whether to optimize, as the judges do. A missing `return` that is harmless in a student's
    /// editor then crashes.
    pub optimize: bool,
    pub stop: &'a AtomicBool,
}

impl Builder<'_> {
    pub fn build(&self, program: &Program) -> Result<Launch, Unfit> {
        // With `./` before it, no name passes for an option.
        let plain = program.name.starts_with(|first| first != '-' && first != '@');
        let path = &if plain { program.path.clone() } else { Path::new(".").join(&program.path) };
        if path.is_dir() {
            return Err("the folder has no C, C++, Python or Java source".into());
        }
        if !path.is_file() {
            return Err("there is no such file".into());
        }
        match program.language {
            Some(language @ (Language::C | Language::Cpp)) => self.native(path, language),
            Some(Language::Python) => self.python(path),
            Some(Language::Java) => self.java(path),
            None => match which::which(path::absolute(path)?) {
                Ok(executable) => Ok(Launch { executable, ..Launch::default() }),
                Err(_) => Err("it is neither an executable nor a C, C++, Python or Java source".into()),
            },
        }
    }

    fn native(&self, path: &Path, language: Language) -> Result<Launch, Unfit> {
        let (bytes, mut source) = (fs::read(path)?, path.to_owned());
        // Visual Studio saves UTF-16, which no other compiler reads.
        if bytes.starts_with(b"\xff\xfe") {
            source = self.folder.join(path.file_name().unwrap_or_default());
            fs::write(&source, decode(&bytes).as_bytes())?;
        }
        let executable = self.folder.join("program").with_extension(std::env::consts::EXE_EXTENSION);
        let compile = |compilers: &[&str], dialect: &[&str]| {
            let mut command = Command::new(tool(compilers)?);
            command.args(dialect).arg(&source).arg("-o").arg(&executable).args(["-DONLINE_JUDGE", "-lm"]);
            command
                .args(["-Wformat", "-Wreturn-type", "-Wuninitialized"])
                .args(self.optimize.then_some("-O2"));
            command.args(cfg!(windows).then(|| format!("-Wl,--stack,{STACK_BYTES}")));
            self.run(command)
        };
        let cpp = |standard| compile(&["g++", "clang++", "c++"], &["-xc++", standard]);
        // C++17 took `size` and `data`, which older programs use as globals. And many a `.c` file is C++.
        let first = if language == Language::C {
            compile(&["gcc", "clang", "cc"], &["-xc"])
        } else {
            cpp("-std=gnu++17")
        };
        let outcome = first.or_else(|unfit| {
            if unfit.log.is_empty() {
                return Err(unfit);
            }
            cpp("-std=gnu++14").or_else(|_| cpp("-std=gnu++2a")).or(Err(unfit))
        })?;
        Ok(Launch { executable, warnings: outcome.stderr, ..Launch::default() })
    }

    fn python(&self, path: &Path) -> Result<Launch, Unfit> {
        let mut command =
            Command::new(tool(if cfg!(windows) { &["py", "python"] } else { &["python3", "python"] })?);
        command.args(["-I", "-c", PYTHON_CHECK]).arg(path);
        Ok(Launch {
            executable: self.run(command)?.stdout.into(),
            arguments: vec!["-B".into(), path::absolute(path)?.into()],
            // Unbuffered, it is many times slower. And one that plots its board must not wait at a window.
            environment: &[("PYTHONIOENCODING", "utf-8"), ("PYTHONUNBUFFERED", ""), ("MPLBACKEND", "agg")],
            ..Launch::default()
        })
    }

    fn java(&self, path: &Path) -> Result<Launch, Unfit> {
        let (compiler, executable) = (tool(&["javac"])?, tool(&["java"])?);
        let text = decode(&fs::read(path)?).into_owned();
        // A file that was handed in seldom has its class's name, which javac demands.
        let name = format!("{}.java", java::public_class(&text).unwrap_or("Main"));
        fs::write(self.folder.join(&name), &text)?;
        let mut command = Command::new(compiler);
        command.current_dir(self.folder).args(["-encoding", "UTF-8", "-d", "classes", &name]);
        fs::create_dir(self.folder.join("classes"))?;
        self.run(command)?;
        let classes = self.folder.join("classes");
        let main = java::main_class(&classes)?.ok_or("none of its classes has a main method")?;
        let quick_start = ["-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData", "-cp"];
        let arguments =
            quick_start.map(OsString::from).into_iter().chain([classes.into(), main.into()]).collect();
        Ok(Launch { executable, arguments, ..Launch::default() })
    }

    fn run(&self, mut compiler: Command) -> Result<Outcome, Unfit> {
        // A compiler that is stopped leaves its temporary files behind.
        compiler.env("TMPDIR", self.folder);
        let outcome =
            process::run(compiler, "", Limits { time: BUILD_TIME, bytes: BUILD_BYTES, stop: self.stop })?;
        match outcome.ending {
            Ending::Finished => Ok(outcome),
            Ending::Timeout => Err(format!("the compiler was stopped: {}", outcome.detail).into()),
            _ => Err(Unfit { reason: "it does not compile".into(), log: outcome.stderr + &outcome.stdout }),
        }
    }
}

/// The first of `names` that is on PATH.
fn tool(names: &[&str]) -> Result<PathBuf, Unfit> {
    let found = names.iter().find_map(|name| which::which(name).ok());
    Ok(path::absolute(
        found.ok_or_else(|| format!("it needs {}, which is not on PATH", names.join(" or ")))?,
    )?)
}
