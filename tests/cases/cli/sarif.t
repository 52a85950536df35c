  $ . "$TESTDIR/setup.sh"
  $ attrgen gen --main nn.td -o checker.c && pkg-config --cflags --libs attrgen | xargs cc checker.c -o checker
  $ sarif() { ./checker --format sarif "$@" >log; echo "status $?"; python3 -m json.tool log >/dev/null; }

One log holds the results of all inputs. Paths become URIs, and columns count characters.

  $ echo '"nn.pool"() <{padding = "SAME"}> {a = "ééé", name = ""} : () -> ()' >'é #1.mlir'
  $ echo '"nn.pool"(' >broken.mlir
  $ sarif good.mlir bad.mlir 'é #1.mlir' broken.mlir
  status 1
  $ cat log
  {"version":"2.1.0","runs":[{
  "tool":{"driver":{"name":"attrgen","rules":[{"id":"<input>"},{"id":"PoolOp"},{"id":"Named"},{"id":"undeclared-op"},{"id":"undeclared-attribute"},{"id":"undeclared-value"},{"id":"malformed-value"}]}},
  "columnKind":"unicodeCodePoints",
  "results":[
  {"ruleId":"PoolOp","level":"error","message":{"text":"'nn.pool' op attribute 'padding' failed to satisfy constraint: string attribute whose value is SAME, or VALID\ngot \"SAEM\"\ndid you mean \"SAME\"?"},"locations":[{"physicalLocation":{"artifactLocation":{"uri":"bad.mlir"},"region":{"startLine":1,"startColumn":15}}}],"relatedLocations":[{"id":0,"physicalLocation":{"artifactLocation":{"uri":"nn.td"},"region":{"startLine":3}},"message":{"text":"declared here"}}]},
  {"ruleId":"Named","level":"warning","message":{"text":"'nn.pool' op has an empty name\ngot \"\""},"locations":[{"physicalLocation":{"artifactLocation":{"uri":"%C3%A9%20%231.mlir"},"region":{"startLine":1,"startColumn":46}}}],"relatedLocations":[{"id":0,"physicalLocation":{"artifactLocation":{"uri":"nn.td"},"region":{"startLine":4}},"message":{"text":"declared here"}}]},
  {"ruleId":"<input>","level":"error","message":{"text":"expected ')' to end operand list\nthe input ends here; was it cut short?"},"locations":[{"physicalLocation":{"artifactLocation":{"uri":"broken.mlir"},"region":{"startLine":1,"startColumn":11}}}],"relatedLocations":[]}
  ],
  "invocations":[{"executionSuccessful":true}]}]}

Braces in a message are doubled, so that a viewer takes none for a placeholder.

  $ echo '"nn.pool"() <{padding = "{0}"}> : () -> ()' | ./checker --format sarif - | grep -o 'got [^,]*'
  got \"{{0}}\""}

A run without faults has a log too, and so has one that could not be finished.

  $ sarif good.mlir --rule Named && cat log
  status 0
  {"version":"2.1.0","runs":[{
  "tool":{"driver":{"name":"attrgen","rules":[{"id":"<input>"},{"id":"Named"}]}},
  "columnKind":"unicodeCodePoints",
  "results":[
  ],
  "invocations":[{"executionSuccessful":true}]}]}
  $ sarif missing.mlir bad.mlir bad.mlir --max-errors 1 && grep -c ruleId log && tail -n 1 log
  checker: error: cannot read 'missing.mlir': No such file or directory
  status 2
  1
  "invocations":[{"executionSuccessful":false}]}]}
