// A vector at any address, to read or to assign to. PoCL makes several moves of a `vload16`, and one of this.
#define UNALIGNED(space, type, pointer) (((space struct __attribute__((packed)) { type vector; } *)(pointer))->vector)
