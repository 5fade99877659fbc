"""Seeded shell scripts that use the whole grammar. Their only program is `run`, and every loop ends."""

WORDS = [
    "a", "-f", "--name=value", "'two words'", '"two words"', "a\\ b", "'it'\\''s'", '"say \\"hi\\""', "''", "x#y",
    "'; run no'", '"| run no"', "'$(run no)'", '"\\$(run no)"', "$'tab\\there'", "done", "if", "}", "a=b", "é",
    "$one", '"$two"', "$two", "${one}x", '"${none:-a b}"', "${one%e}", '"${list[@]}"', "${list[1]}",
    "p{q,r}", "'{q,r}'", '")"', "'('", "2", '"a\nb"', "~/x",
]  # fmt: skip
PRELUDE = "one=one two='t w' none= list=(l 'm n')\n"
REDIRECTS = [">/dev/null", "2>&1", "2> /dev/null", "</dev/null", "&>/dev/null", ">>/dev/null", "<<< text", "3>&-"]
BODIES = ["text", "run no; it's (data", '"open', "  EOF", "EOF2", "# $one"]


def script(random, depth=0):
    return "".join(_statement(random, depth) for _ in range(random.randint(1, 2 if depth else 4)))


def _simple(random, depth):
    words = ["run", *(random.choice(WORDS) for _ in range(random.randint(0, 3)))]
    if random.random() < 0.3:
        words.insert(random.randint(0, len(words)), random.choice(REDIRECTS))
    if depth < 3 and random.random() < 0.2:
        inner = script(random, depth + 1)
        # bash 5.2 garbles a `;` that follows a heredoc in a substitution.
        inner = "run <<'EOF'\nit's (data\nEOF\n" if "EOF" in inner else inner
        words.insert(0, random.choice([f"v=$( {inner})", f'v="x $( {inner})"', "v=`run tick`", "v=$((1 + (2)))"]))
    return random.choice([" ", " ", "\t", " \\\n "]).join(words)


def _command(random, depth):
    if depth >= 3 or random.random() < 0.65:
        return _simple(random, depth)
    body, other = script(random, depth + 1), _simple(random, 3)
    return random.choice(
        [
            f"( {body})",
            f"{{ {body}}}",
            f"if {other}; then {body}fi",
            f"if {other}\nthen\n{body}else {other}; fi >/dev/null",
            f"for item in x 'y z'; do run \"$item\"; {body}done",
            f"until {other}; do {body}done",
            f"case $one in\n(on*|b) {body};;\n*) {other};; esac",
            f"{{ f{depth}() {{ {body}}}; f{depth}; }}",
            f"[[ $one == o* && ( -n $two || a < b ) ]] && {other}",
        ]
    )


def _statement(random, depth):
    text = _command(random, depth)
    while random.random() < 0.35:
        text += random.choice([" | ", " && ", " || ", "|", " &&\n", " |& "]) + _command(random, depth)
    if random.random() < 0.15:
        if random.random() < 0.5:
            return f"{text}; run <<'EOF' && run after\n{random.choice(BODIES)}\n$(run no)\nEOF\n"
        return f"{text}; run <<-EOF | run after\n\t{random.choice(BODIES)}\n$(run inside)\n\tEOF\n"
    return text + random.choice(["\n", "; ", " # run no; it's\n", "\n\n"])
