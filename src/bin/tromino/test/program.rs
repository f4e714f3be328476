//! The programs that the user named.

use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, bail};
use tromino::judge::printable;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Language {
    C,
    Cpp,
    Python,
    Java,
}

impl Language {
    fn of(path: &Path) -> Option<Self> {
        match &path.extension()?.to_str()?.to_ascii_lowercase()[..] {
            "c" => Some(Self::C),
            "cpp" | "cc" | "cxx" | "c++" => Some(Self::Cpp),
            "py" => Some(Self::Python),
            "java" => Some(Self::Java),
            _ => None,
        }
    }
}

pub struct Program {
    /// As the user gave it, so it may have control characters.
    pub name: String,
    pub path: PathBuf,
    /// `None` for an executable.
    pub language: Option<Language>,
}

impl Program {
    fn file(path: PathBuf) -> Self {
        Self { name: path.display().to_string(), language: Language::of(&path), path }
    }

    /// Each folder gives the sources in and below it, by name.
    pub fn gather(paths: &[PathBuf]) -> Result<Vec<Self>> {
        let shown = |path: &Path| printable(&path.to_string_lossy());
        if !paths.iter().any(|path| path.exists()) {
            bail!("there is no file {}; a command goes after --", shown(&paths[0]));
        }
        let mut programs = Vec::new();
        for path in paths {
            if path.is_dir() {
                let sources = sources_in(path).with_context(|| format!("cannot read {}", shown(path)))?;
                // A student who handed in no source still gets a row.
                let found = if sources.is_empty() { vec![path.clone()] } else { sources };
                programs.extend(found.into_iter().map(Self::file));
            } else {
                programs.push(Self::file(path.clone()));
            }
        }
        Ok(programs)
    }

    pub fn command(executable: &str, arguments: &[String]) -> Result<Self> {
        let Ok(path) = which::which(executable) else {
            bail!("{} is no executable, here or on PATH", printable(executable));
        };
        let name = arguments.iter().fold(executable.to_owned(), |name, argument| name + " " + argument);
        Ok(Self { name, path, language: None })
    }
}

/// Hidden files are left out, and with them the `._main.cpp` that macOS puts in an archive.
fn sources_in(folder: &Path) -> std::io::Result<Vec<PathBuf>> {
    let mut sources = Vec::new();
    for entry in folder.read_dir()? {
        let entry = entry?;
        if entry.file_name().as_encoded_bytes().starts_with(b".") {
            continue;
        }
        if entry.file_type()?.is_dir() {
            sources.extend(sources_in(&entry.path())?);
        } else if Language::of(&entry.path()).is_some() {
            sources.push(entry.path());
        }
    }
    sources.sort();
    Ok(sources)
}

/// A command runs in a scratch folder, so an argument that names a file or a folder becomes absolute.
/// A bare word such as `solve` stays, even if a file has that name.
pub fn anchored(argument: &str) -> String {
    let path = Path::new(argument);
    let is_path = path.is_dir() || (path.exists() && argument.contains(['.', '/', '\\']));
    match path::absolute(path) {
        Ok(absolute) if is_path => absolute.to_string_lossy().into_owned(),
        _ => argument.to_owned(),
    }
}
