"""The grammar: lists, pipelines, compound commands, redirections and heredocs."""

from __future__ import annotations

from argraph.policy.patterns import regex
from argraph.policy.shell.syntax import (
    Assignment,
    Compound,
    Parameter,
    Pipeline,
    Quoted,
    Redirect,
    Script,
    Simple,
    Unreadable,
    Word,
)
from argraph.policy.shell.words import BLANKS, WORD_ENDS, Scanner

_CLOSERS = frozenset(("then", "elif", "else", "fi", "do", "done", "esac", "}"))
_RESERVED = _CLOSERS | {"if", "while", "until", "for", "select", "case", "function", "coproc", "time", "{", "[[", "!"}
DECLARERS: list[Word] = [["declare"], ["typeset"], ["local"], ["export"], ["readonly"]]
_REDIRECTS = ("<<<", "<<-", "&>>", "<<", ">>", "<&", ">&", "<>", ">|", "&>", "<", ">")
_ASSIGNED = r"([A-Za-z_]\w*)(\[(?:[^][\n]|\[[^][\n]*+\])*+\])?(\+?)="


def parse(text: str) -> tuple[Script, str]:
    """The commands of `text`, and what is wrong with it, if anything.

    A shell runs the lines before a syntax error, so those are returned along with it.
    """
    parser = Parser(text)
    script: Script = []
    try:
        parser.whole(script)
    except Unreadable as error:
        return script, str(error)
    return script, ""


class Parser(Scanner):
    def __init__(self, text: str, depth: int = 0, tokens: list[int] | None = None) -> None:
        super().__init__(text, depth, tokens)
        self.heredocs: list[tuple[Redirect, str, bool]] = []
        self.substitutions = 0

    def whole(self, script: Script) -> Script:
        self._list(script)
        if self.at < len(self.text):
            raise self._unexpected()
        return script

    def nested(self, text: str) -> Script:
        return Parser(text, self.depth + 1, self.tokens).whole([])

    def substitution(self) -> Script:
        outer, self.heredocs = self.heredocs, []
        self.substitutions += 1
        try:
            return self._until(")")
        finally:
            self.substitutions -= 1
            self.heredocs = outer + self.heredocs

    def _unexpected(self) -> Unreadable:
        found = self._keyword() or self.peek()
        return self.error(f"unexpected {found!r}" if found else "unexpected end")

    def _blanks(self) -> None:
        text = self.text
        while char := text[self.at : self.at + 1]:
            if char in BLANKS:
                self.at += 1
            elif char == "#":
                end = text.find("\n", self.at)
                self.at = end if end >= 0 else len(text)
            elif char != "\\" or not (self.take("\\\n") or self.take("\\\r\n")):
                return

    def _lines(self) -> None:
        self._blanks()
        while self.take("\n"):
            self.spend()
            pending, self.heredocs = self.heredocs, []
            for redirect, delimiter, literal in pending:
                body = self._heredoc_body(delimiter, redirect.operator == "<<-")
                redirect.target = [Quoted(body)] if literal else Parser(body, self.depth, self.tokens).interpolated("")
            self._blanks()

    def _heredoc_body(self, delimiter: str, strip_tabs: bool) -> str:
        text, start = self.text, self.at
        end = self.at = len(text)
        line, lead = start, "" if strip_tabs else "\n"
        while line < len(text) and (found := text.find(lead + delimiter, line - len(lead))) >= 0:
            found += len(lead)
            line = text.rfind("\n", 0, found) + 1
            line_end = text.find("\n", found) % (len(text) + 1)
            before, after = text[line:found], text[found + len(delimiter) : line_end]
            closes = self.substitutions > 0 and after.startswith(")")
            if not (before.lstrip("\t") if strip_tabs else before) and (after in ("", "\r") or closes):
                end, self.at = line, found + len(delimiter) if closes else min(line_end + 1, len(text))
                break
            line = line_end + 1
        body = text[start:end]
        return "\n".join(each.lstrip("\t") for each in body.split("\n")) if strip_tabs else body

    def _keyword(self) -> str:
        """The reserved word that stands here, not consumed."""
        ahead = self.peek(9)
        for length, char in enumerate(ahead):
            if char in WORD_ENDS:
                ahead = ahead[:length]
                break
        return ahead if ahead in _RESERVED else ""

    def _accept(self, keyword: str) -> bool:
        return self.text[self.at + len(keyword) : self.at + len(keyword) + 1] in WORD_ENDS and self.take(keyword)

    def _expect(self, token: str) -> None:
        if not (self.take(token) if token == ")" else self._accept(token)):
            raise self.error(f"missing {token}")

    def _until(self, closer: str) -> Script:
        script = self._list([])
        self._expect(closer)
        return script

    def _list(self, script: Script) -> Script:
        self.descend()
        while True:
            self._lines()
            if self.peek() in ("", ")") or self.peek(2) in (";;", ";&") or self._keyword() in _CLOSERS:
                break
            first = len(script)
            self._and_or(script)
            if self.take("&"):
                for pipeline in script[first:]:
                    pipeline.background = True
            elif self.peek(2) in (";;", ";&") or not (self.take(";") or self.peek() == "\n"):
                break
        self.depth -= 1
        return script

    def _and_or(self, script: Script) -> None:
        script.append(Pipeline(self._pipeline()))
        while (operator := self.peek(2)) in ("&&", "||"):
            self.at += 2
            self._lines()
            script.append(Pipeline(self._pipeline(), operator))

    def _pipeline(self) -> list[Simple | Compound]:
        while (keyword := self._keyword()) in ("!", "time", "coproc"):
            start = self.at
            self.spend()
            self.at += len(keyword)
            self._blanks()
            if keyword == "time" and self._accept("-p"):
                self._blanks()
            if keyword == "time" and self.peek() in ("", "-", "\n", ";"):
                self.at = start
                break
            if keyword == "coproc":
                self.run_of(r"\w+[ \t]+(?=[{(])")
        commands = [self._command()]
        while self.peek(2) != "||" and (self.take("|&") or self.take("|")):
            self._lines()
            commands.append(self._command())
        return commands

    def _command(self) -> Simple | Compound:
        compound = self._compound()
        if compound is None:
            return self._simple()
        self._blanks()
        while self._redirect(compound.redirects):
            self._blanks()
        return compound

    def _compound(self) -> Compound | None:
        if self.peek(2) == "((" and (expression := self.arithmetic()):
            return Compound("test", [], [[expression]])
        if self.take("("):
            return Compound("subshell", [self._until(")")])
        keyword = self._keyword()
        if keyword in ("", "time"):
            return None
        if keyword in _CLOSERS or keyword in ("!", "coproc"):
            raise self._unexpected()
        self.at += len(keyword)
        self._blanks()
        if keyword == "{":
            return Compound("group", [self._until("}")])
        if keyword in ("while", "until"):
            return Compound("while", [self._until("do"), self._until("done")])
        if keyword == "function":
            return self._function(self.word())
        return {"if": self._if, "case": self._case, "[[": self._test}.get(keyword, self._for)()

    def _if(self) -> Compound:
        bodies = [self._until("then"), self._list([])]
        while self._accept("elif"):
            bodies += [self._until("then"), self._list([])]
        bodies.append(self._list([]) if self._accept("else") else [])
        self._expect("fi")
        return Compound("if", bodies)

    def _for(self) -> Compound:
        name = ""
        items: list[Word] = [[Parameter("@", True)]]
        if self.peek(2) == "((" and (expression := self.arithmetic()):
            items = [[expression]]
        else:
            name = _plain(self._required_word())
            self._lines()
            if self._accept("in"):
                items = []
                self._blanks()
                while word := self.word():
                    items.append(word)
                    self._blanks()
        self._blanks()
        self.take(";")
        self._lines()
        if self._accept("{"):
            return Compound("for", [self._until("}")], items, name)
        self._expect("do")
        return Compound("for", [self._until("done")], items, name)

    def _case(self) -> Compound:
        node = Compound("case", [], [self._required_word()])
        self._lines()
        self._expect("in")
        self._lines()
        while not self._accept("esac"):
            self.take("(")
            node.words.append(self._required_word())
            while self.take("|"):
                node.words.append(self._required_word())
            self._expect(")")
            node.bodies.append(self._list([]))
            if not (self.take(";;&") or self.take(";;") or self.take(";&") or self._keyword() == "esac"):
                raise self.error("missing esac")
            self._lines()
        return node

    def _test(self) -> Compound:
        node = Compound("test", [])
        while not self._accept("]]"):
            if not self.peek():
                raise self.error("missing ]]")
            if word := self.word():
                node.words.append(word)
            else:
                self.at += 1
            if word == ["=~"]:
                node.words.append(self._regular_expression())
            self._lines()
        return node

    def _regular_expression(self) -> Word:
        self._blanks()
        parts = self.word()
        while (char := self.peek()) in ("(", "|"):
            self.at += 1
            parts += (self.bracketed("(", ")") if char == "(" else []) + self.word()
        return parts

    def _function(self, name: Word) -> Compound:
        self.descend()
        self._blanks()
        self.run_of(r"\([ \t]*\)")
        self._lines()
        body = [Pipeline([self._command()])]
        self.depth -= 1
        return Compound("function", [body], name=_plain(name))

    def _required_word(self) -> Word:
        self._blanks()
        word = self.word()
        if not word:
            raise self._unexpected()
        self._blanks()
        return word

    def _simple(self) -> Simple | Compound:
        node, start = Simple(), self.at
        while True:
            end = self.at
            self._blanks()
            if self._redirect(node.redirects) or self._assignment(node):
                continue
            if word := self.word():
                node.words.append(word)
            elif self.peek() != "(":
                break
            elif len(node.words) == 1 and regex(r"\([ \t]*\)").match(self.text, self.at):
                return self._function(node.words[0])
            elif node.words and node.words[0] in (["let"], ["eval"]):
                self.at += 1
                node.words[-1] += ["(", *self.bracketed("(", ")"), ")"]
            else:
                raise self._unexpected()
        if end == start:
            raise self._unexpected()
        node.source = self.text[start:end]
        return node

    def _assignment(self, node: Simple) -> bool:
        """Takes an assignment before a command, or among the words of `export` and its kin."""
        if (node.words and node.words[0] not in DECLARERS) or "=" not in self.peek(256):
            return False
        found = regex(_ASSIGNED).match(self.text, self.at)
        if not found:
            return False
        self.at = found.end()
        values: list[Word] = []
        if array := self.take("("):
            self._lines()
            while not self.take(")"):
                values.append(self._required_word())
                self._lines()
        else:
            values.append(self.word())
        if found[2]:
            index = Parser(found[2], self.depth, self.tokens).interpolated("")
            node.assignments.append(Assignment("_", [index], False, False))
        node.assignments.append(Assignment(found[1], values, bool(found[2] or found[3]), bool(array or found[2])))
        return True

    def _redirect(self, redirects: list[Redirect]) -> bool:
        start, char = self.at, self.peek()
        if not char or char not in "<>&{0123456789":
            return False
        descriptor = "" if char in "<>&" else self.run_of(r"(?:[0-9]+|\{\w+\})(?=[<>])")
        operator = "" if self.peek(2) in ("<(", ">(") else next((each for each in _REDIRECTS if self.take(each)), "")
        if not operator:
            self.at = start
            return False
        self._blanks()
        start = self.at
        redirect = Redirect(descriptor, operator, self.word())
        if not redirect.target:
            raise self._unexpected()
        if operator in ("<<", "<<-"):
            typed = self.text[start : self.at].replace("\\\n", "")
            literal = any(quote in typed for quote in "'\"\\")
            if "$" in typed or "`" in typed:
                delimiter = typed.replace("'", "").replace('"', "").replace("\\", "")
            else:
                delimiter = _plain(redirect.target)
            redirect.target = []
            self.heredocs.append((redirect, delimiter, literal))
        redirects.append(redirect)
        return True


def _plain(word: Word) -> str:
    return "".join(part if isinstance(part, str) else part.text if isinstance(part, Quoted) else "" for part in word)
