//! From the text of a file to a [`Case`].

use serde::Deserialize;

use super::format::{AddKeys, CaseFile, StepKeys};
use super::shorthand::{Logs, Short, Text, Word};
use super::{Case, Expectation, Pattern, Step};
use crate::engine::Action;
use crate::problem::Problem;
use crate::spec::{Level, Profiles, Specification};
use crate::yaml::{self, Error, Node};

impl Case {
    /// Reads a case whose rules are in `spec`. `path` is only for messages.
    pub fn parse(
        id: &str,
        path: &str,
        text: String,
        spec: &Specification,
    ) -> Result<Self, Problem> {
        match read(&text, spec) {
            Ok(case) => Ok(Self { id: id.into(), path: path.into(), text, ..case }),
            Err(Error { line, message }) => Err(Problem { path: path.into(), line, message }),
        }
    }
}

fn read(text: &str, spec: &Specification) -> Result<Case, Error> {
    let root = yaml::parse(text)?;
    let CaseFile { title, rules, steps } = CaseFile::deserialize(&root)?;
    let items_of = |key| root.get(key).map(Node::items).unwrap_or_default();

    let (mut level, mut profiles) = (Level::Core, Profiles::new());
    for (id, node) in rules.0.iter().zip(items_of("rules")) {
        let rule = spec.rule(id).map_err(|message| Error::at(node.line, message))?;
        level = level.max(rule.level);
        profiles.extend(rule.profile);
    }

    let nodes = items_of("steps");
    let Some(last) = nodes.last() else {
        return Err(Error::at(
            root.get("steps").map_or(1, |steps| steps.line),
            "`steps` is left empty",
        ));
    };
    let next_key = root.entries().iter().map(|(key, _)| key.line).find(|&line| line > last.line);
    let after_steps = next_key.unwrap_or_else(|| text.lines().count() + 1);
    let following = nodes.iter().skip(1).map(|node| node.line).chain([after_steps]);
    let steps = steps.into_iter().zip(nodes).zip(following).zip(1..);
    let steps = steps.map(|(((keys, node), next), number)| {
        read_step(keys, node, number, next.max(node.line + 1) - 1)
    });

    let (id, path, text) = Default::default();
    Ok(Case {
        id,
        path,
        text,
        title: title.0,
        rules: rules.0,
        level,
        profiles,
        steps: steps.collect::<Result<_, _>>()?,
    })
}

fn read_step(keys: StepKeys, node: &Node, number: usize, last_line: usize) -> Result<Step, Error> {
    let refuse = |message| Err(Error::at(node.line, message));
    let action = match (keys.load, keys.source, keys.add, keys.run) {
        (Some(Word(name)), Some(Text(source)), None, None) => Action::Load { name, source },
        (None, None, Some(AddKeys { entity, component }), None) => {
            Action::Add { entity: entity.0, component: component.0 }
        }
        (None, None, None, Some(Text(source))) => Action::run(number, source),
        (Some(_), None, None, None) => {
            return refuse("`load` names a script, and needs its Luau as `source`");
        }
        (None, Some(_), ..) => {
            return refuse(
                "`source` needs `load` with the script's name; other Luau goes in `run`",
            );
        }
        (None, None, None, None) => return refuse("a step needs one of `load`, `add` and `run`"),
        _ => {
            return refuse(
                "a step has only one of `load`, `add` and `run`; begin the next step with `- `",
            );
        }
    };
    if keys.syntax_error && keys.raises.is_none() {
        return refuse("`syntax-error: true` needs `raises` beside it");
    }

    let split = |Text(text)| {
        text.strip_suffix('\n').unwrap_or(&text).split('\n').map(String::from).collect()
    };
    let pattern = |mentions, omits, traceback| Pattern { mentions, omits, traceback };
    let logs = keys.logs.unwrap_or(Logs(Some(Vec::new()))).0;
    let expect = Expectation {
        prints: keys.prints.map(split).unwrap_or_default(),
        raises: keys
            .raises
            .map(|Short(raises)| pattern(raises.mentions.0, raises.omits.0, Vec::new())),
        logs: logs.map(|logs| {
            logs.into_iter()
                .map(|Short(log)| pattern(log.mentions.0, log.omits.0, log.traceback.0))
                .collect()
        }),
        syntax_error: keys.syntax_error,
    };

    let luau = node.get("source").or_else(|| node.get("run")).unwrap_or(node);
    let block_lines =
        if luau.is_literal_block() { luau.text().unwrap_or_default().lines().count() } else { 0 };
    let source_lines = luau.line + block_lines.min(1)..=luau.line + block_lines;
    Ok(Step { action, expect, lines: node.line..=last_line, source_lines })
}
