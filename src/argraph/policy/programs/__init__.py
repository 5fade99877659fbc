"""What programs do with their arguments. To teach it a program, add the name to a line of `_HANDLERS`."""

from __future__ import annotations

import sys

from argraph.policy.patterns import UNKNOWN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from argraph.policy.programs.invocation import Invocation

# A handler records what the program does in its action, and returns its output if that can be told.
_HANDLERS = {
    "builtins.inert": (
        ": true false test [ exit return break continue sleep wait kill pkill pgrep ps date hash help history man "
        "whoami id uname hostname df free seq tr yes expr let stat file du tree unalias umask ulimit logger say "
        "notify-send fd locate"
    ),
    "builtins.change_directory": "cd pushd popd",
    "builtins.echo": "echo",
    "builtins.printf": "printf",
    "builtins.tell_path": "pwd which type dirname basename realpath readlink mktemp ls",
    "builtins.declare": "export declare typeset local readonly",
    "builtins.unset": "unset",
    "builtins.read": "read mapfile readarray",
    "builtins.positional": "set shift",
    "builtins.alias": "alias",
    "builtins.printenv": "printenv",
    "builtins.evaluate": "eval trap",
    "builtins.arg": "arg argraph",
    "builtins.source": "source .",
    "wrappers.prefix": (
        "sudo doas pkexec env command builtin exec nohup nice ionice time timeout gtimeout stdbuf setsid chrt taskset "
        "chroot unshare nsenter strace ltrace caffeinate busybox unbuffer chronic torsocks proxychains proxychains4 "
        "sshpass systemd-run systemd-inhibit xvfb-run fakeroot firejail gosu su-exec setpriv prlimit faketime arch "
        "noglob nocorrect dotenv cross-env envdir flock npx bunx pnpx uvx"
    ),
    "wrappers.runner": (
        "uv poetry pipenv pdm hatch rye pipx pixi conda mamba micromamba npm pnpm yarn bundle direnv mise asdf "
        "doppler op aws-vault"
    ),
    "wrappers.shell": "sh bash zsh dash ksh ash mksh fish csh tcsh pwsh powershell",
    "wrappers.command_option": "su runuser script sg nix-shell",
    "wrappers.command_line": "watch hyperfine at batch",
    "wrappers.xargs": "xargs parallel",
    "wrappers.multiplexer": "tmux screen",
    "wrappers.container": "docker podman nerdctl docker-compose kubectl oc",
    "files.read": (
        "cat tac head tail less more bat nl wc od xxd hexdump strings base64 cut paste column comm cmp diff fold rev "
        "md5sum sha1sum sha256sum shasum cksum zcat sort uniq iconv get-content"
    ),
    "files.search": "grep egrep fgrep zgrep rg ag ack jq yq",
    "files.stream_edit": "sed gsed awk gawk mawk",
    "files.write": (
        "rm rmdir unlink shred trash trash-put touch mkdir mkfifo truncate tee sponge chmod chown chgrp chattr "
        "setfacl vi vim nvim nano emacs ed ex dos2unix unix2dos remove-item set-content add-content out-file new-item"
    ),
    "files.copy": "cp mv ln install rsync scp copy-item move-item",
    "files.dd": "dd",
    "files.find": "find",
    "files.patch": "patch apply_patch applypatch",
    "files.sqlite": "sqlite3",
    "archives.tar": "tar bsdtar gtar",
    "archives.zip_": "zip unzip",
    "archives.compress": "gzip gunzip bzip2 bunzip2 xz unxz zstd",
    "git.git": "git",
    "network.curl": "curl",
    "network.wget": "wget",
    "network.httpie": "http https xh xhs",
    "network.web_request": "invoke-webrequest invoke-restmethod iwr irm",
    "network.forge": "gh",
    "network.ssh": "ssh autossh mosh",
    "network.connect": "nc ncat netcat telnet ftp sftp ping ping6 traceroute mtr nmap lynx w3m links",
    "network.host_option": "psql pg_dump pg_restore mysql mysqldump mariadb redis-cli mongosh openssl socat",
    "inline.interpret": "python pypy node nodejs deno bun tsx ts-node ruby perl php lua rscript osascript",
}
_BY_PROGRAM = {program: handler for handler, programs in _HANDLERS.items() for program in programs.split()}


def interpret(command: Invocation) -> str:
    """Fills in the command's action, follows whatever it runs in turn, and returns its output."""
    handler = _BY_PROGRAM.get(command.name)
    if command.argv[0] == UNKNOWN:
        # As in `$SUDO apt install`: it may be a wrapper, or nothing at all.
        command.spawn(command.argv[1:], command.stdin)
    if handler is None:
        command.run_written_script(command.argv[0], command.argv[1:])
        command.guess_effects(command.argv[1:])
        return UNKNOWN
    module, _, function = f"{__name__}.{handler}".rpartition(".")
    __import__(module)
    output: str | None = getattr(sys.modules[module], function)(command)
    return UNKNOWN if output is None else output
