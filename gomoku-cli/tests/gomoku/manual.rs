//! Runs the examples in docs/cli.md, in order and in one directory.
#![cfg(unix)]

use std::env;
use std::path::Path;

use crate::sandbox::{PROGRAM, Run, Sandbox};

#[test]
fn the_manuals_commands_work_and_print_what_it_shows() {
    let sandbox = Sandbox::new();
    let directory = Path::new(PROGRAM).parent().unwrap().display();
    let path = format!("{directory}:{}", env::var("PATH").unwrap());
    let shell = |line: &str| {
        Run::from(sandbox.program("sh").env("PATH", &path).args(["-c", line]).output().unwrap())
    };
    let mut examples = 0;
    for block in include_str!("../../../docs/cli.md").split("```").skip(1).step_by(2) {
        let (language, body) = block.split_once('\n').unwrap();
        if language == "console" {
            for example in body.split("$ ").skip(1) {
                let (line, expected) = example.split_once('\n').unwrap();
                let ran = shell(line);
                assert_eq!(ran.stdout + &ran.stderr, expected, "{line}");
                examples += 1;
            }
        } else if language == "sh" {
            for line in body.lines().filter(|line| !line.starts_with("cargo ")) {
                let ran = shell(line);
                assert_eq!(ran.status, 0, "{line}: {}", ran.stderr);
                examples += 1;
            }
        }
    }
    assert!(examples > 10);
}
