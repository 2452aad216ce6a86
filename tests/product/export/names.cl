// Names that are keywords, macros or the host's own, or that differ only in case.
/* @launch
[resources]
input = { format = "gray8" }
host = { type = "uchar", count = 1, fill = 3 }
Host = { type = "uchar", count = 1, fill = 5 }
lambda = { type = "uchar", count = 1, fill = 7 }
output = { format = "gray8" }

[[pass]]
kernel = "größe"
range = ["input.count"]
args = { fn = "input", def = "host", self = "Host", match = "lambda", EOF = 1, eof = 2, None = 3, iteration = 4, in = "output" }
*/
kernel void größe(global const uchar *fn, constant uchar *def, constant uchar *self, constant uchar *match, int EOF,
                  int eof, int None, int iteration, global uchar *in) {
    in[get_global_id(0)] = fn[get_global_id(0)] / *def + *self * EOF + *match * eof + None * iteration;
}
