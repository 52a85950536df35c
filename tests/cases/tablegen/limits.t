`try` evaluates the text that a Python expression gives, and prints "ok" or the first error.

  $ try() {
  >   python3 -c "
  > def chain(step, count): return ''.join(step.format(i=i, j=i + 1) for i in range(count))
  > print($1)" > input.td
  >   (
  >     [ -n "$SANITIZED" ] || ulimit -v "${2:-1000000}"
  >     attrgen records input.td 2> errors > /dev/null && echo ok ||
  >       { echo -n "$? "; grep -m 1 'error: ' errors | sed 's/:[0-9]*: error//'; }
  >   )
  > }

Nesting, as written and as built.

  $ for n in 1000 2001 100000; do
  >   try "'def o; def d { dag g = (o 1, ' + '[' * $n + '1' + ']' * $n + '); }'"
  >   try "'class C<int a> { int v = ' + '!add(1, ' * $n + 'a' + ')' * $n + '; } def d : C<1>;'"
  >   try "'def d { ' + 'list<' * $n + 'int' + '>' * $n + ' l; }'"
  >   try "'if 1 then ' * $n + 'def d;'"
  >   try "'class C { C c; } def a : C { let c = a; } defvar v = a' + '.c' * $n + ';'"
  > done | uniq -c
        5 ok
       10 1 input.td:1: this nests more than 2000 deep
  $ try "'def o; defvar v = !foldl((o), !range(3000), a, i, (o a));'"
  1 input.td:1: this nests more than 2000 deep
  $ try "'deftype T0 = int;' + chain('deftype T{j} = list<T{i}>;', 3000)"
  1 input.td:1: this nests more than 2000 deep

Recursion, and chains of classes, multiclasses and fields.

  $ sum='class S<int n> { int v = !if(n, !add(n, S<!sub(n, 1)>.v), 0); }'
  $ try "'$sum assert !eq(S<1400>.v, 980700), \"sum\";'"
  ok
  $ try "'$sum defvar v = S<-1>.v;'"
  1 input.td:1: classes are instantiated more than 1500 deep
  $ wc -l < errors
  6
  $ try "'class S<int n> { string v = ' + '!toupper(' * 50 + 'S<n>.v' + ')' * 50 + '; } def : S<0>;'"
  1 input.td:1: evaluation nests more than 7000 deep
  $ try "'class C0<int a> { int v = a; }' + chain('class C{j}<int a> : C{i}<a>;', 1000) + 'def : C1000<0>;'"
  ok
  $ try "'multiclass M0 { def a; }' + chain('multiclass M{j} : M{i};', 8000) + 'defm m : M8000;'"
  1 input.td:1: evaluation nests more than 7000 deep
  $ try "'class C0;' + chain('class L{i} : C{i}; class R{i} : C{i}; class C{j} : L{i}, R{i};', 20)"
  1 input.td:1: this has more than 10000 superclasses

Includes.

  $ try "'include \"input.td\"'"
  1 input.td:1: includes nest more than 1000 deep; does a file lack an #ifndef guard?
  $ : > empty.td
  $ try "'include \"empty.td\" ' * 100001"
  1 input.td:1: more than 100000 includes
  $ printf '//%01000000d\n' 0 > large.td
  $ try "'include \"large.td\" ' * 70"
  1 input.td:1: the source files add up to more than 64 MiB

The size of a value, with shared parts counted each time.

  $ try "'defvar v = !range(9223372036854775807);'"
  1 input.td:1: this value takes more than 64 MiB
  $ try "'foreach i = 0...9223372036854775807 in def;'"
  1 input.td:1: this value takes more than 64 MiB
  $ try "'defvar v = !listsplat(1, 99999999999);'"
  1 input.td:1: this value takes more than 64 MiB
  $ try "'defvar v = !foldl(\"a\", !range(100), a, i, a # a);'"
  1 input.td:1: this value takes more than 64 MiB
  $ try "'def o; defvar v0 = (o);' + chain('defvar v{j} = (o v{i}, v{i});', 100)"
  1 input.td:1: this value takes more than 64 MiB
  $ try "'def d { bits<99999999999> b; }'"
  1 input.td:1: this has more than 1048576 bits

Work and memory in all.

  $ try "'defvar l = !range(20000); defvar v = !foreach(i, l, !size(!tail(!if(i, l, l))));'"
  1 input.td:1: evaluation takes more than 100 million steps
  $ try "'defvar s = !foldl(\"a\", !range(24), a, i, a # a); defvar v = !foreach(i, !range(100), !size(s # i));'"
  1 input.td:1: evaluation takes more than 512 MiB
  $ try "'defvar l = [' + '1,' * 3000000 + '];'"
  1 input.td:1: this statement takes more than 256 MiB to parse
  $ try "'defvar s = !foldl(\"a\", !range(24), a, i, a # a); foreach i = 1...9 in def { string t = s; }'"
  1 error: the records take more than 128 MiB as JSON

A !foldl that adds to a string or list at either end is linear: 10,000 cases take under 100 MiB.

  $ cat > fold.td <<'EOF'
  > class Folded<list<string> cases> {
  >   defvar test = "$_self.cast<StringAttr>().getValue() == ";
  >   string appended = !foldl("false", cases, sofar, case, sofar # " || " # test # case);
  >   string wrapped = !foldl("", cases, sofar, case, "(" # test # sofar # case # ")");
  >   list<string> reversed = !foldl([]<string>, cases, sofar, case, [case] # sofar);
  >   assert !eq(appended, "false || " # test # !interleave(cases, " || " # test)), "appended";
  >   assert !eq(wrapped, !interleave(!listsplat("(" # test, !size(cases)), "") #
  >                       !interleave(cases, ")") # ")"), "wrapped";
  >   assert !eq(!interleave(reversed, ""), !interleave(cases[9999...0], "")), "reversed";
  > }
  > def d : Folded<!foreach(i, !range(10000), "case" # i)>;
  > EOF
  $ try "'include \"fold.td\"'" 102400
  ok

Two values that grow from one keep their own ends.

  $ cat > branches.td <<'EOF'
  > defvar stem = !foldl("", !range(1000), sofar, i, sofar # "ab");
  > defvar grown = [stem # "x", stem # "y", !strconcat("x", stem), !strconcat("y", stem)];
  > dump !interleave(!foreach(s, grown, !substr(s, 0, 1) # !substr(s, 2000)), " ");
  > EOF
  $ attrgen records branches.td 2>&1 | head -n 1
  branches.td:3:1: note: ax ay xb yb
