use text::Language;

use super::Subject;

fn read(file: &str) -> Result<Subject, String> {
    let read = || Subject::read("s.toml", file.as_bytes()).map_err(|error| error.to_string());
    Language::English.apply(read)
}

#[test]
fn a_subject_reads_the_same_however_it_is_typed() {
    let clean = "format = 1\ntitle = 'TP « vie »'\nedges = 'wrap'\nrule = 'B36/S23'\nalive = '#'\ndead = '.'\nodds = 0.3";
    let subject = read(clean).unwrap();
    assert_eq!(read(&subject.to_toml()).unwrap(), subject);
    for file in [
        "\u{feff}title='TP  « vie »'\r\nedges='Wrap'\r\nrule='s23 b63'\r\nalive='#'\r\ndead='.'\r\nodds='30 %'",
        "title = “TP « vie »”\nedges\u{a0}= «\u{a0}tore\u{a0}»\nrule = “b36s23” # HighLife\nalive = « # »\ndead = “.”\nodds = “0,3”",
    ] {
        assert_eq!(read(file).unwrap(), subject, "{file}");
    }
    assert_eq!(read("").unwrap(), Subject::DEFAULT);
    assert_eq!(Subject::current().unwrap(), &Subject::DEFAULT);
}

#[test]
fn any_sign_is_recorded() {
    let subject = read("alive = '\"'\ndead = '\\'").unwrap();
    assert_eq!(read(&subject.to_toml()).unwrap(), subject);
}

#[test]
fn a_slip_is_refused_with_its_line_and_its_reason() {
    for (slip, reason) in [
        ("edge = 'wrap'", "Did you mean edges?"),
        ("edges = 'open'", "\"wrap\""),
        ("edges = wrap", "quotes"),
        ("edges = true", "quotes"),
        ("rule = '23/3'", "as in \"B36/S23\""),
        ("rule = 'B39/S23'", "from 0 to 8"),
        ("rule = 'B3/S2/B4'", "from 0 to 8"),
        ("rule = 'B03/S23'", "birth on 0"),
        ("rule = 'B/S23'", "no birth"),
        ("alive = ' '", "not blank"),
        ("alive = '##'", "one character"),
        ("alive = '🦠'", "one column"),
        ("dead = ''", "A blank is"),
        ("dead = '*'", "look the same"),
        ("odds = 30", "0.1 to 0.9"),
        ("odds = 0.501", "from 0.5"),
        ("odds = nan", "0.1 to 0.9"),
        ("odds = 0,3", "takes a dot"),
        ("format = 2", "Update it"),
    ] {
        let refusal = read(&format!("# Mine\n{slip}\n")).unwrap_err();
        assert!(
            refusal.contains("line 2") && refusal.contains(reason),
            "{refusal}"
        );
    }
}
