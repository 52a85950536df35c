Each name is read rightly by Make and by Ninja, or there is a warning that names the tool.

  $ python3 "$TESTDIR/depfiles.py"
  Make:  a%b  a=b  a(b)  a&  a 
  Ninja:  a"b  a&b  a'b  a*b  a;b  a<b  a>b  a?b  a^b  a`b  a|b  a:  a&  a\;b  a\#b

A name gets one warning for each tool, and the target counts too.

  $ mkdir "it's" && echo 'include "b.td"' >"it's/a.td" && touch "it's/b.td"
  $ attrgen gen "it's/a.td" -I "it's" -o out.c -d - --depfile-target 'x=1'
  warning: a depfile cannot escape 'x=1' for Make, which may then rebuild at the wrong times
  warning: a depfile cannot escape 'it's/a.td' for Ninja, which may then rebuild at the wrong times
  x=1: it's/a.td \
    it's/b.td
  it's/b.td:
  $ attrgen gen "it's/a.td" -I "it's" -o out.c -d - --depfile-target $'a\nb'
  attrgen: error: a depfile cannot name 'a
    b': a dependency file cannot hold a name with a line break or a tab
  [2]

Make does not take a star for a pattern.

  $ touch 'a*.td' && attrgen gen 'a*.td' -o out.c -d out.d 2>/dev/null
  $ touch -d 2001-01-01 'a*.td' && touch -d 2002-01-01 out.c && touch another.td
  $ make -rq
