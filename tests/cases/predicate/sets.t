TensorFlow's way to write a string set gives the same C as AnyStrAttrOf, in each of its spellings.

  $ folded() {
  >   cat <<EOF
  > include "mlir/IR/OpBase.td"
  > class Folded<list<string> cases> : StringBasedAttr<
  >     CPred<!foldl("$1 == \\"" # !head(cases) # "\\"", !tail(cases), sofar, case,
  >                  sofar # " || $1 == \\"" # case # "\\"")>, "one of them">;
  > def Padding : Folded<$2>;
  > EOF
  > }
  $ code() { attrgen gen - -o out.c && cat out.[ch] | gcc -fpreprocessed -E -P -x c - | grep -v '^ *{"Padding'; }
  $ cases='["SAME", "VALID", "EXPLICIT"]'
  $ code > wanted <<EOF
  > include "attrgen.td"
  > def Padding : AnyStrAttrOf<$cases>;
  > EOF
  $ grep -c PADDING_EXPLICIT wanted
  1
  $ folded '$_self.cast<StringAttr>().getValue()' "$cases" | code | diff wanted -
  $ folded 'llvm::cast<StringAttr>($_self).getValue()' "$cases" | code | diff wanted -
  $ folded '::mlir::cast<::mlir::StringAttr>($_self)' "$cases" | code | diff wanted -

Ten thousand cases take less than 100 MiB.

  $ folded '$_self.cast<StringAttr>().getValue()' '!foreach(i, !range(10000), "case" # i)' > many.td
  $ ([ -n "$SANITIZED" ] || ulimit -v 102400; attrgen gen many.td -o many.c)
  $ grep -o 'PADDING_CASE[0-9]\+' many.h | sort -u | wc -l
  10000
