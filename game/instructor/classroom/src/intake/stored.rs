//! How serde stores the parts of a submission that belong to other crates.

pub(super) mod source {
    use std::collections::BTreeMap;

    use checks::Source;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    /// Intake has decoded every file, so a source is always UTF-8.
    #[derive(Serialize, Deserialize)]
    struct Files {
        root: String,
        modules: BTreeMap<String, String>,
    }

    pub fn serialize<S: Serializer>(source: &Source, to: S) -> Result<S::Ok, S::Error> {
        let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
        let modules = source.modules();
        let files = Files {
            root: text(source.root()),
            modules: modules
                .map(|(path, bytes)| (path.to_owned(), text(bytes)))
                .collect(),
        };
        files.serialize(to)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Source, D::Error> {
        let Files { root, modules } = Files::deserialize(from)?;
        let modules = modules
            .into_iter()
            .map(|(path, text)| (path, text.into_bytes().into()));
        Ok(Source::new(root.into_bytes()).with_modules(modules.collect()))
    }
}

pub(super) mod record {
    use group::Record;
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    pub fn serialize<S: Serializer>(record: &Option<Record>, to: S) -> Result<S::Ok, S::Error> {
        record.as_ref().map(Record::to_toml).serialize(to)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Record>, D::Error> {
        Option::<String>::deserialize(from)?
            .map(|toml| Record::read(toml.as_bytes()).map_err(D::Error::custom))
            .transpose()
    }
}

/// A map whose keys are written as `grow.rust`.
pub(super) mod by_step {
    use std::collections::BTreeMap;

    use checks::{Exercise, Step};
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    type ByStep<T> = BTreeMap<(Exercise, Step), T>;

    fn key((exercise, step): &(Exercise, Step)) -> String {
        format!("{exercise}.{step}")
    }

    pub fn serialize<S: Serializer, T: Serialize>(
        map: &ByStep<T>,
        to: S,
    ) -> Result<S::Ok, S::Error> {
        to.collect_map(map.iter().map(|(step, value)| (key(step), value)))
    }

    pub fn deserialize<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
        from: D,
    ) -> Result<ByStep<T>, D::Error> {
        let mut map = BTreeMap::new();
        for (name, value) in BTreeMap::<String, T>::deserialize(from)? {
            let step = checks::steps().find(|step| key(step) == name);
            let unknown = || D::Error::unknown_field(&name, &[]);
            map.insert(step.ok_or_else(unknown)?, value);
        }
        Ok(map)
    }
}
