CFLAGS ?= -O2 -Wall -Wextra

ifeq ($(shell uname),Darwin)
OPENCL ?= -framework OpenCL
else
# By its full name, since plain libOpenCL.so comes only with the loader's development package.
OPENCL ?= -l:libOpenCL.so.1
endif

main: main.c host.c host.h
	$(CC) -std=c11 $(CPPFLAGS) $(CFLAGS) $(LDFLAGS) -o $@ main.c host.c $(OPENCL) -lm

run: main
	./main

clean:
	rm -f main output.npy

.PHONY: run clean
