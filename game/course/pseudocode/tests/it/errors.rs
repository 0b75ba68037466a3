//! What a beginner reads, and each limit.

use pseudocode::ErrorKind;
use text::Language;

const MISTAKES: &[&str] = &[
    "\
Pour i de 1 à 2
    Si i > 1 Alors
        Afficher i
FinPour",
    "\
Si Vrai Alors
    Si Faux Alors
        Afficher 1
FinSi",
    "\
Fonction f(n)
    Si n > 0 Alors
        Retourner 1
    Si n < 0 Alors
        Retourner 2
    FinSi
Fin",
    "\
Pour i de 1 à 2
    Si i > 1 Alors
        Afficher i
    FinSi
    FinSi
FinPour",
    "\
compte = 0
Afficher comtpe",
    "Affichr 1",
    "\
m = Booléen[2, 2]
Afficher Hautuer(m)",
    "\
Entier total
total = total + 1",
    "\
Fonction f(Entier n) : Entier
    n = n + 1
FinFonction
Afficher f(1)",
    "Booléen b = Aléatoire(0, 1)",
    "\
m = Booléen[2, 2]
Afficher 1 + m[0, 0]",
    "\
m = Booléen[2, 2]
Si m[0, 0] = 1 Alors Afficher 1",
    "\
m = Entier[2, 3]
Pour y de 0 à 1
    Pour x de 0 à Largeur(m)
        m[y, x] = 1
    FinPour
FinPour",
    "\
m = Entier[2, 3]
y = 0
Afficher m[y - 1, 0]",
    "\
Si (1 < 2 Alors
    Afficher 1
FinSi",
    "\
Pour i de 1 n
FinPour",
    "x = 0,5",
    "\
Pour y de 0 à 2
    x = 0
    Tant que x < 3
        Pour k de 1 à 2
            n = k
        FinPour
    FinTantQue
FinPour",
    "\
Fonction f(a, b)
    Retourner a
Afficher f(1)",
    "\
Procédure aide()
    Pour i de 1 à 9000
        n = i
Procédure p()
    aide()
    p()
p()",
    "\
x = 1 +
y = 2",
    "Afficher \"a\x1b[2J",
    "\
n = 2
Si n < 2 OU > 3 Alors
    n == 0
FinSi
Pour i de 0 n
    Afficher 2n
FinPour
Afficher totl",
    "\
Constante N = 3
N = 4",
    "\
Constante N = 3
Procédure p()
    N++
FinProcédure",
    "\
Entier[,] MATRICE = Entier[3,3]
Entier[0,0] = 10",
    "x = Aléatoire(2)",
    "x = vrai ou faux au hasard",
    "\
m = Entier[2, 2]
Afficher m.Trier()",
    "Lire n",
    "\
t = [1, 2, 3]
Pour chaque x dans t
    x = 0
FinPour",
];

fn error_of(source: &str) -> String {
    let result = crate::traced(source).and_then(|run| run.result);
    result.expect_err(source).to_string()
}

#[test]
fn errors_show_the_line_the_cause_and_a_way_out() {
    for language in Language::ALL {
        let errors: Vec<String> =
            language.apply(|| MISTAKES.iter().copied().map(error_of).collect());
        insta::assert_snapshot!(language.code(), errors.join("\n\n"));
    }
}

#[test]
fn a_matrix_cannot_go_in_its_own_cell() {
    let error = crate::run("m = Booléen[2, 2]\nm[0, 1] = m")
        .unwrap_err()
        .to_string();
    assert!(error.contains("a matrix of booleans"), "{error}");
}

#[track_caller]
fn check_limit(source: &str, kind: ErrorKind, names: &str) {
    let error = crate::run(source).expect_err("a limit");
    assert!(
        error.kind == kind && error.to_string().contains(names),
        "{error}"
    );
}

#[test]
fn each_limit_is_named() {
    check_limit(
        "Tant que Vrai\nFinTantQue",
        ErrorKind::Limit,
        "20 million steps",
    );
    check_limit(
        "Fonction f(n)\n  Retourner n = 0 OU f(n - 1) = f(n - 1)\nf(99)",
        ErrorKind::Limit,
        "20 million steps",
    );
    check_limit(
        "m = Entier[999999999999, 999999999999]",
        ErrorKind::Limit,
        "memory limit of 16 MB",
    );
    check_limit(
        "m = Booléen[999999999999, 0]",
        ErrorKind::Limit,
        "memory limit of 16 MB",
    );
    check_limit(
        "t = 'a'\nTant que Vrai\n  t = t + t",
        ErrorKind::Limit,
        "memory limit of 16 MB",
    );
    check_limit(
        "Tant que Vrai\n  Afficher 'encore'",
        ErrorKind::Limit,
        "output limit of 1 MB",
    );
    check_limit(
        "Procédure p()\n  p()\np()",
        ErrorKind::Limit,
        "limit on recursion",
    );
    check_limit(
        "n = 2\nTant que Vrai\n  n = n * n",
        ErrorKind::Mistake,
        "18 digits",
    );
    check_limit(&"// a\n".repeat(60_000), ErrorKind::Unreadable, "256 kB");
}

#[test]
fn no_nesting_overflows_the_stack() {
    for repeated in ["(", "-", "NON ", "1 + ", "[", "Abs("] {
        check_limit(
            &format!("x = {}1", repeated.repeat(50_000)),
            ErrorKind::Unreadable,
            "150 levels",
        );
    }
    check_limit(
        &"Si Vrai Alors ".repeat(5000),
        ErrorKind::Unreadable,
        "150 levels",
    );
    let mut sums_in_sums = "1".to_owned();
    for _ in 0..100 {
        sums_in_sums = format!("({sums_in_sums}{})", "+1".repeat(40));
    }
    check_limit(
        &format!("x = {sums_in_sums}"),
        ErrorKind::Unreadable,
        "150 levels",
    );
    let deep_call = format!(
        "Fonction f(n)\n  Retourner {}f(n){}\nf(1)",
        "Abs(1 < 2 = 3 < ".repeat(140),
        ")".repeat(140)
    );
    check_limit(&deep_call, ErrorKind::Limit, "limit on recursion");
}

#[test]
fn advice_is_given_once_and_only_where_it_can_be_followed() {
    let error = |body: &str| {
        let source =
            format!("Fonction F(Booléen[,] grille) : Entier\nn = 0\n{body}\nRetourner n\nFin");
        let read = || {
            pseudocode::Program::read("a.txt", source.as_bytes())
                .err()
                .unwrap()
                .to_string()
        };
        text::Language::English.apply(read)
    };
    for (body, advice) in [
        (
            "Parcourir chaque case de la grille",
            "one Pour over the rows",
        ),
        (
            "Si grille[0, 0] = * Alors n++\nSi grille[0, 1] = * Alors n++",
            "= Vrai Alors",
        ),
        ("Si grille[0, 0] = vivante Alors n++", "= Vrai Alors"),
        (
            "Si grille[0, 0] existe Alors n++",
            "compare each of its indexes",
        ),
        ("Si m[0, 0] Alors n++", "Si grille[0, 0]"),
        ("n + 1", "n = n + 1"),
    ] {
        let error = error(body);
        assert_eq!(error.matches(advice).count(), 1, "{error}");
        assert!(!error.contains("la à"), "{error}");
    }
}
