# shellcheck shell=sh disable=SC2154
# Replaces the shell with the Tamsaek in $home. Needs environment.sh.

jdk=$home/runtime
[ -d "$jdk" ] || find_jdk
jar=$home/lib/tamsaek.jar
archive=$home/cache/classes.jsa
made_for=$home/cache/made-for

# A class-data archive holds for one JDK and one place of the jars.
archive_is_current() {
  [ -f "$made_for" ] && IFS= read -r owner <"$made_for" && [ "$owner" = "$jdk $home" ] &&
    [ -z "$(find "$home/lib" "$jdk/release" -newer "$made_for")" ]
}

# Starting from an archive takes about half the time. One that cannot be made is not tried again.
make_archive() (
  work=$home/cache/$$
  trap 'rm -rf "$work"' EXIT
  trap 'exit 130' INT TERM HUP
  mkdir -p "$work" 2>/dev/null || exit 0
  [ ! -t 2 ] || say "Preparing quick starts. This happens once." "빠른 실행을 준비합니다. 처음 한 번만 합니다."
  if "$jdk/bin/java" -XX:TieredStopAtLevel=1 "-XX:DumpLoadedClassList=$work/list" -cp "$jar" \
    tamsaek.app.cli.WarmUp "$work" &&
    "$jdk/bin/java" -Xshare:dump "-XX:SharedClassListFile=$work/list" \
      "-XX:SharedArchiveFile=$work/jsa" -cp "$jar"; then
    mv -f "$work/jsa" "$archive"
  else
    rm -f "$archive"
  fi </dev/null >/dev/null 2>&1
  printf '%s\n' "$jdk $home" >"$made_for"
)

if ! archive_is_current; then
  make_archive
  archive_is_current || archive=
fi
[ -f "$archive" ] || archive=
# Moving the archive to a random address would take a tenth of a short command.
in_place="-XX:+UnlockDiagnosticVMOptions -XX:ArchiveRelocationMode=0"

terminals=
columns=
[ -t 0 ] && terminals=0
[ -t 2 ] && terminals=${terminals}2
if [ -t 1 ]; then
  terminals=${terminals}1
  columns=$(stty size 2>/dev/null </dev/tty) || columns=
fi

# A check is short and shares the cores with the code under test: optimising it does not pay.
jit=
case ${1:-} in check | trace) jit=-XX:TieredStopAtLevel=1 ;; esac

set -f
# shellcheck disable=SC2086 # TAMSAEK_OPTS holds several flags.
exec "$jdk/bin/java" -Xlog:disable -XX:+UseSerialGC -XX:-UsePerfData -Dfile.encoding=UTF-8 $jit \
  $in_place ${archive:+"-XX:SharedArchiveFile=$archive"} ${language:+"-Duser.language=$language"} \
  "-Dtamsaek.terminals=$terminals" "-Dtamsaek.columns=${columns#* }" \
  ${TAMSAEK_OPTS:-} -jar "$jar" "$@"
