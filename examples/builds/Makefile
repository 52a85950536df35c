ATTRGEN := $(shell pkg-config --variable=attrgen attrgen)
CFLAGS += $(shell pkg-config --cflags attrgen)
LDLIBS += $(shell pkg-config --libs attrgen)
RULES := nn placement

check-pool: main.o $(RULES:=.o)
	$(CC) $(LDFLAGS) $^ $(LDLIBS) -o $@

main.o: $(RULES:=.h)
$(RULES:=.o): %.o: %.h

# attrgen leaves an unchanged output alone, so a stamp records that it ran.
$(RULES:=.stamp): %.stamp: %.td
	$(ATTRGEN) gen $< -I include -o $*.c -d $*.d --depfile-target $@
	@touch $@
$(RULES:=.c): %.c: %.stamp ;
$(RULES:=.h): %.h: %.stamp ;

# A stamp does not count if one of its outputs was deleted.
MISSING := $(filter-out $(wildcard *.[ch]),$(RULES:=.c) $(RULES:=.h))
.PHONY: $(addsuffix .stamp,$(basename $(MISSING)))

-include $(RULES:=.d)
