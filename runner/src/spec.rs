//! The specification: rules, each with a level and a profile, read from the chapters' READMEs.

use std::collections::BTreeSet;

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray, VariantNames};

use crate::problem::{Problem, suggestion};

/// How much an engine promises.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    Display,
    EnumString,
    VariantArray,
    VariantNames,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Level {
    /// What the sources state or plainly imply.
    Core,
    /// Core, and an answer wherever the sources are silent.
    #[default]
    Strict,
}

/// A part of the system that an engine can claim.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    Display,
    EnumString,
    VariantArray,
    VariantNames,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Profile {
    /// `Component.define`, `Awake`, instances and reloading.
    Components,
    /// `Signal`.
    Signal,
    /// `component_events`, `Event` and `Field`.
    Events,
    /// Events on components.
    Binding,
}

impl Level {
    /// Every level, lowest first.
    pub const ALL: &[Self] = <Self as VariantArray>::VARIANTS;
    /// How the levels are spelled.
    pub const NAMES: &[&str] = <Self as VariantNames>::VARIANTS;
}

impl Profile {
    /// Every profile, each after those that it needs.
    pub const ALL: &[Self] = <Self as VariantArray>::VARIANTS;
    /// How the profiles are spelled.
    pub const NAMES: &[&str] = <Self as VariantNames>::VARIANTS;

    /// The profiles that an engine must also have to claim this one.
    pub fn needs(self) -> &'static [Self] {
        match self {
            Self::Components | Self::Signal => &[],
            Self::Events => &[Self::Signal],
            Self::Binding => &[Self::Components, Self::Signal, Self::Events],
        }
    }
}

/// A set of profiles.
pub type Profiles = BTreeSet<Profile>;

/// One statement of what an engine must do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rule {
    /// Such as `reload.keeps-values`.
    pub id: String,
    /// The lowest level at which it holds.
    pub level: Level,
    /// None for a rule that holds in every profile.
    pub profile: Option<Profile>,
    /// A paragraph of Markdown, on one line.
    pub text: String,
}

impl Rule {
    /// The part of the ID before the dot.
    pub fn chapter(&self) -> &str {
        chapter_of(&self.id)
    }

    /// Such as `core, components`.
    pub fn scope(&self) -> String {
        format!(
            "{}, {}",
            self.level,
            self.profile.map_or_else(|| "any".into(), |profile| profile.to_string())
        )
    }
}

/// Rules by ID: profile by profile, and within one as they were read.
#[derive(Clone, Debug, Default)]
pub struct Specification(IndexMap<String, Rule>);

impl Specification {
    /// Adds the rules of a chapter's README, in place of any that have their IDs.
    pub fn add_chapter(&mut self, path: &str, markdown: &str) -> Result<(), Problem> {
        let mut chapter = IndexMap::new();
        let mut lines = markdown.lines().map(str::trim).zip(1..).peekable();
        while let Some((line, number)) = lines.next() {
            let Some((id, scope)) = rule_heading(line) else { continue };
            let problem = |message: &str| {
                Problem::at(path, number, format_args!("the rule `{id}` {message}"))
            };
            let (level, profile) = read_scope(scope).ok_or_else(|| {
                problem("must be followed by its level and profile, as in `(core, components)` or `(strict, any)`")
            })?;
            while lines.next_if(|(line, _)| line.is_empty()).is_some() {}
            let paragraph = std::iter::from_fn(|| {
                lines.next_if(|(line, _)| !line.is_empty() && !line.starts_with('#'))
            });
            let text = paragraph.map(|(line, _)| line).collect::<Vec<_>>().join(" ");
            if text.is_empty() {
                return Err(problem("has no text"));
            }
            if chapter.insert(id.to_owned(), Rule { id: id.into(), level, profile, text }).is_some()
            {
                return Err(problem("is stated twice"));
            }
        }
        self.0.extend(chapter);
        self.0.sort_by_key(|_, rule| (rule.profile.is_none(), rule.profile));
        Ok(())
    }

    /// Every rule.
    pub fn rules(&self) -> impl Iterator<Item = &Rule> {
        self.0.values()
    }

    /// The rule with this ID, or a message that suggests one.
    pub fn rule(&self, id: &str) -> Result<&Rule, String> {
        let unknown =
            || format!("unknown rule `{id}`{}", suggestion(id, self.0.keys().map(String::as_str)));
        self.0.get(id).ok_or_else(unknown)
    }
}

/// The part of a rule's ID before the dot.
pub(crate) fn chapter_of(id: &str) -> &str {
    id.split('.').next().unwrap_or_default()
}

/// Splits `## chapter.name (level, profile)`. Other headings are prose.
fn rule_heading(line: &str) -> Option<(&str, &str)> {
    let (id, scope) = line.strip_prefix("## ")?.split_once('(')?;
    let is_word = |word: &str| {
        !word.is_empty() && word.chars().all(|c| matches!(c, 'a'..='z' | '0'..='9' | '-'))
    };
    let (chapter, name) = id.trim().split_once('.')?;
    (is_word(chapter) && is_word(name)).then_some((id.trim(), scope))
}

fn read_scope(scope: &str) -> Option<(Level, Option<Profile>)> {
    let (level, profile) = scope.strip_suffix(')')?.split_once(',')?;
    let profile = if profile.trim() == "any" { None } else { Some(profile.trim().parse().ok()?) };
    Some((level.trim().parse().ok()?, profile))
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[test]
    fn reads_the_paragraph_under_each_rule_heading() {
        let mut spec = Specification::default();
        let chapter = "# A\n\n## Notes (long)\n\n## a.one (core, signal)\n\nFirst\nsecond.\n\nAside.\n## a.two (strict, any)\nMore.";
        spec.add_chapter("README.md", chapter).unwrap();
        let rules: Vec<_> = spec
            .rules()
            .map(|rule| format!("{} ({}) {}", rule.id, rule.scope(), rule.text))
            .collect();
        assert_eq!(rules, ["a.one (core, signal) First second.", "a.two (strict, any) More."]);
    }

    #[rstest]
    #[case(
        "## a.b (cor, signal)\nText.",
        "README.md:1: the rule `a.b` must be followed by its level"
    )]
    #[case("## a.b (core)\nText.", "README.md:1: the rule `a.b` must be followed by its level")]
    #[case(
        "\n## a.b (core, signal)\n\n## a.c (core, signal)\nText.",
        "README.md:2: the rule `a.b` has no text"
    )]
    #[case(
        "## a.b (core, any)\nText.\n## a.b (core, any)\nText.",
        "README.md:3: the rule `a.b` is stated twice"
    )]
    fn refuses_a_malformed_rule(#[case] chapter: &str, #[case] start: &str) {
        let problem =
            Specification::default().add_chapter("README.md", chapter).unwrap_err().to_string();
        assert!(problem.starts_with(start), "{problem}");
    }
}
