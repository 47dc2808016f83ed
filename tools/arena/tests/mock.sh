#!/usr/bin/env bash
# A tiny engine for the arena's tests. Usage: mock.sh MODE [LOG], where LOG gets every command.
# `strong` fills the top row and `weak` the bottom one, leaving gaps; the rest misbehave.
mode=$1 log=${2:-/dev/null} column=0

answer() {
    case $mode in
    strong) printf 'MESSAGE depth 1 nodes 2K\r\nDEBUG hello\r\n%d,14\r\n' $((column++)) ;;
    slow) sleep 0.05 && echo "$((column++)),13" ;;
    weak | plain) echo "$((column++ * 2)),0" ;;
    illegal) echo 7,7 ;;
    garbage) echo 'good game' ;;
    crash) exit 3 ;;
    chatter) while :; do echo 'MESSAGE thinking'; done ;;
    hang) ;;
    esac
}

echo "a banner"
while read -r line; do
    line=${line%$'\r'}
    echo "$line" >>"$log"
    case $line in
    'START 15') column=0 && echo OK ;;
    START*) echo 'ERROR only size 15' ;;
    RESTART) if [ "$mode" = plain ]; then echo UNKNOWN; else column=0 && echo OK; fi ;;
    BEGIN | TURN* | DONE) answer ;;
    END) exit ;;
    esac
done
