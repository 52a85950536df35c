The host program's locale changes nothing. Turkish has a decimal comma, and letters above 127.

  $ localedef -i tr_TR -f ISO-8859-9 ./foreign
  $ cat > host.c <<'END'
  > #include <attrgen/attrgen.h>
  > #include <locale.h>
  > int main(void) {
  >   setlocale(LC_ALL, "");
  >   printf("the host prints %.1f\n", 0.5);
  >   ag_context *context = ag_context_new(NULL);
  >   ag_op *module = ag_read(context, "in", AG_STR("\"t.op\"() {a = [1.5, 0.1 : f32, 1234567,"
  >       "1.2345678901234567e100, dense<2.5> : tensor<f16>], \"\\FD\"} : () -> ()"), NULL);
  >   printf("device: %d\n", ag_device_parse(AG_STR("/job:\xFD"), &(ag_device){0}));
  >   ag_status status = ag_print(module, stdout);
  >   ag_context_free(context);
  >   return status;
  > }
  > END
  $ pkg-config --cflags --libs attrgen | xargs cc host.c -o host
  $ LOCPATH=$PWD LC_ALL=foreign ./host
  the host prints 0,5
  device: 0
  "builtin.module"() ({
    "t.op"() {a = [1.500000e+00, 1.000000e-01 : f32, 1234567, 1.2345678901234567E+100, dense<2.500000e+00> : tensor<f16>], "\FD"} : () -> ()
  }) : () -> ()
