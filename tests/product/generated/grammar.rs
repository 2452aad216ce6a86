//! What generated kernels are made of. To cover another construct, add a row.
//!
//! In a row, `$NAME` stands for any row of that rule, `$NAME[BOUND]` also gives that row its `#`, and `@` is a number
//! that no other use of a row has.
//!
//! Nothing here is undefined or racy:
//! - Arithmetic is in `uint`, or in floats that stay exact.
//! - Expressions have no side effects, but for `$effect`, which changes only `count`. No other expression reads that.
//! - Every pointer of `$p`, `$g`, `$o`, `$w` and `$k` leads to at least two elements.
//! - Barriers are only in `$exchange` and `$together`, which all work-items of a group run alike.

/// `leaves` must not lead back to their rule. `branches` may, and are not chosen beyond some depth.
pub struct Rule {
    pub name: &'static str,
    pub leaves: &'static [&'static str],
    pub branches: &'static [&'static str],
}

/// The start of each generated function.
pub const VARIABLES: &str = "enum { A = $size, B = $size };
const int x = get_global_id(0), y = get_global_id(1), lid = get_local_id(0), j = $n & 7;
uint t = h, u = src[y * WIDTH + x] >> 5, count = 0, *counter = &count;
uint a[A] = {h, $n, u}, b[B] = {[2] = t}, grid[2][3] = {{t, u}, {$n}}, *p = a;
uint4 v = (uint4)(h, $n, (uint2)(u)), *pv = &v;
float2 f = (float2)(h & 63, 0.5f);
item s = {u, {t, $n}, v.xz, 9}, items[2] = {s, presets[0]}, *ps = items + (h & 1);
local uint *slot = tile + lid * 4;
";

/// The end of each, after which `h` depends on every variable.
pub const SUMMARY: &str = "MIX(t ^ u + count + sum(a, A) * 3 + sum(b, B) * 5 + sum(grid[0], 3) * 7 + sum(grid[1], 3) + *p);
MIX(v.x + v.y * 3 + v.z * 5 + v.w * 7 + as_uint(f.x + f.y) + s.key + sum(s.list, 3) + s.pair.x * 3 + s.pair.y + s.small);
EACH(n, 2) MIX(items[n].key + sum(items[n].list, 3) + items[n].pair.x * 3 + items[n].pair.y);
";

/// For each `$body` of `frame.cl`. PoCL's time to compile doubles with each barrier in a branch, so there are few.
pub const BODIES: [&str; 5] = [
    "$s\n$s\n$s\n$s\n$s\n$s\n$alone\n$s\n$s\n$alone\n$s\n$s\n",
    "$s\n$s\n$s\nh = first(ARGUMENTS);\n$s\n$s\n$s\n$alone\n$s\n$s\n$alone\n",
    "$s\n$s\n$s\n$s\nh = second(ARGUMENTS);\n$s\n$s\n$s\n$s\n",
    "$s\n$s\n$together\n$exchange\n$s\n",
    "$s\n$exchange\nh = exchanging(ARGUMENTS);\n$s\n",
];

const fn rule(name: &'static str, leaves: &'static [&'static str], branches: &'static [&'static str]) -> Rule {
    Rule { name, leaves, branches }
}

#[rustfmt::skip]
pub const RULES: &[Rule] = &[
    rule("size", &["3", "4", "5", "7", "8"], &[]),
    rule("n", &["1u", "2u", "19u", "0x80u", "1021u", "0xfffffff1u", "2654435761u"], &[]),
    rule("op", &["+", "-", "*", "^", "|", "&"], &[]),
    // An index from 0 to # - 1, where # is at least 2.
    rule("i", &["0", "# - 1", "t % #", "u & 1", "x % #", "h % (uint)#"], &[
        "$u % #", "min($u, # - 1u)", "clamp((int)($u & 15) - 4, 0, # - 1)", "$c ? 0 : # - 1", "# - 1 - $u % #",
        "(uchar)$u % #", "(long)$u % #", "$u >> 31",
    ]),
    // The same, but -1 or # for some work-item.
    rule("outside", &[
        "# - x % 2", "(x - 1) % #", "clamp(x - 1, -1, # - 1)", "min(x * #, (int)#)", "x * # % (# + 1)", "x ? 0 : #",
        "(x & 1) + # - 1", "(# * 2 - x % 2) / 2", "# * 2 - 1 + x % 2 >> 1", "(char)(x % 2 * 255)", "-(x & 1)",
    ], &[]),
    // Pointers to private, read-only global, writable global, local and constant memory.
    rule("p", &["a", "b", "p", "s.list", "(a + 1)", "(&b[B - 2])"], &[
        "grid[$i[2]]", "(a + ($i[(A - 1)]))", "($c ? $p : $p)", "either($p, $p, $c)", "element(b, $i[(B - 1)])",
        "ps->list", "(&items[$i[2]].list[1])", "((uint *)pv + 2)", "((uint *)((uchar *)a + 4))", "(&a[A] - 2)",
        "(*(grid + 1))", "either(either(a, p, $c), $p, $c)", "(&*$p)",
    ]),
    rule("g", &["src", "(src + y * WIDTH)", "((global const uint *)mine)"], &[
        "row(src, $i[4])", "(src + PIXELS - 2 - ($i[9]))", "($c ? $g : $g)", "(&src[$i[(PIXELS - 1)]])",
        "((global const uint *)((global const uint4 *)src + ($i[16])))",
    ]),
    rule("o", &["mine", "(mine + 6)"], &["(&mine[$i[7]])", "($c ? $o : $o)", "((global uint *)((global uint2 *)mine + ($i[4])))"]),
    rule("w", &["slot", "(tile + lid * 4 + 2)"], &["(&slot[$i[3]])", "($c ? $w : $w)"]),
    rule("k", &["taps", "weights", "matrix[1]"], &["(taps + ($i[(TAPS - 1)]))", "($c ? $k : $k)", "presets[$i[2]].list"]),
    // A `uint` that has an address in private memory.
    rule("m", &["t", "u", "a[$i[A]]", "b[$i[B]]", "s.key", "p[1]", "(*p)"], &[
        "$p[$i[2]]", "(*$p)", "(*($p + ($i[2])))", "($i[A])[a]", "AT(b, $i[B])", "grid[$i[2]][$i[3]]", "(*ps).key",
        "ps->list[$i[3]]", "items[$i[2]].list[$i[3]]", "(*element(a, $i[A]))", "($p + 1)[-1]", "(&s)->key",
    ]),
    // Any `uint` that can be assigned.
    rule("l", &["$m", "$m", "v.x", "mine[$i[8]]", "slot[$i[4]]"], &[
        "$m", "(*pv).y", "pv[0].s3", "v.hi.lo", "LANE(v, 2)", "s.pair.y", "(*ps).pair.x", "items[$i[2]].pair.s1",
        "$o[$i[2]]", "(*$o)", "((global uint4 *)mine)[$i[2]].z", "$w[$i[2]]", "(*$w)", "tile[lid * 4 + ($i[4])]",
    ]),
    // A `uint` that needs no brackets.
    rule("u", &["$n", "h", "t", "u", "(uint)j", "(uint)x", "v.w", "p[0]"], &[
        "$l", "$l", "$l", "($e)", "($e)", "(~$u)", "(-$u)", "(uint)($c)", "src[$i[PIXELS]]", "$g[$i[2]]", "(*$g)",
        "peek($g, $i[2])", "(uint)((global const uchar *)$g)[$i[8]]", "(uint)((uchar *)$p)[$i[8]]",
        "(uint)((global const uchar4 *)src + ($i[PIXELS]))->y", "vload2(0, $g).y", "vload2(0, $p).x", "taps[$i[TAPS]]",
        "matrix[$i[2]][$i[3]]", "$k[$i[2]]", "tap($k, $i[2])", "presets[$i[2]].pair.y", "edge[$i[EDGE]]",
        "shared($w, $i[2])", "sum($p, 2)", "dot_of($p, $p, 2)", "$v.y", "$v.odd.x", "turned(s, $u).list[$i[3]]",
        "SQUARE($e)", "rotate($u, $u)", "mul_hi($u, $u)", "(uint)(f.x * 4)", "as_uint(f.y)", "(uint)s.small",
        "(uint)sizeof(a[A + 9])", "(uint)(&a[$i[A]] - a)", "((uint[]){$e, $e})[$i[2]]", "last((span){$p, 2})",
        "(uint)((ulong)$u * $u >> 17)",
    ]),
    // A `uint` that may need them.
    rule("e", &["$u"], &[
        "$u", "$u $op $u", "$u $op $u $op $u", "$u << ($u & 7)", "$u >> $u % 32", "$u / ($u | 1)", "$c ? $e : $e", "$u ?: $u",
    ]),
    rule("c", &["(h & 4)", "(t < u)", "(x % 3 == 1)"], &[
        "($u < $u)", "($u & 16)", "(!$c)", "($c && $c)", "($c || $c)", "($p == $p)", "any($v > $v)", "(f.x > 20)",
    ]),
    // A `uint4`.
    rule("v", &["v", "(*pv)", "v.wzyx"], &[
        "((uint4)($e))", "((uint4)($e, $v.xw, $e))", "($v $op $v)", "($v + $u)", "$v.s1032", "vload4($i[16], src)",
        "((global const uint4 *)src)[$i[16]]", "convert_uint4(as_uchar4($u))", "select($v, $v, $v > $v)", "($c ? $v : $v)",
        "shuffle($v, $v)", "((uint4)(s.pair, ps->pair))", "vload4(0, slot)",
    ]),
    // A `uint` whose evaluation changes `count`.
    rule("effect", &["count++", "++*counter", "(*counter)++", "next(counter)", "(count += 3)", "counter[0]--"], &[
        "(count++, $u)", "($c ? count++ : --count)", "(uint)($c && ++count)", "(*counter ^= $e)",
    ]),
    rule("s", &[
        "MIX($e);", "MIX($e);", "$l = $e;", "$l $op= $e;", "MIX($l++);", "MIX(--$l);", "MIX($l $op= $e);", "t = u = $e;",
        "a[$effect % A] $op= $e;", "mine[$effect & 7]++;", "MIX(src[$effect % PIXELS]);", "MIX(taps[$effect % TAPS]);",
        "slot[$effect & 3] = $e;", "items[$effect & 1].pair.x += $e;", "(*element(b, $effect % B))++;", "$l = $effect;",
        "MIX(sizeof(a[count++]));", "p = $effect & 1 ? $p : $p;", "(t++ & 1 ? a : b)[1] += u;",
        "vstore2($v.lo, $effect & 3, mine);", "MIX(vload4($effect & 15, src).z);",
        "((global uint4 *)mine)[$effect & 1].wx $op= $v.lo;", "p = $p;", "ps = $c ? &s : &items[$i[2]];", "v = $v;",
        "v.zx = $v.even;", "(*pv).hi $op= $v.lo;", "v++;", "bump(&ps->pair, $e);", "swap(&$m, &$m);", "SWAP(t, b[1]);",
        "fill($p, 2, $e);", "poke($o, $i[2], $e);", "items[$i[2]] = turned(s, $e);", "s = presets[$i[2]];",
        "s.small += $u & 63;", "((uchar *)$p)[$i[8]] = $u & 255;", "((global uchar *)$o)[$i[8]] ^= 5;",
        "f = (float2)($u & 63, $u & 15) * 0.5f + 1;", "f.yx = fmin(f + 0.25f, 64.0f);", "vstore2($v.hi, 0, $p);",
        "MIX(atomic_add($o, $e));", "atomic_xor($w + 1, $e);",
        "{ float whole, part = modf(f.x, &whole); MIX((uint)(whole + part * 8)); }",
        "{ uint list[3], n = 0; push(list, &n, $e); push(list, &n, $e); MIX(sum(list, n)); }",
        "{ uint *to = $p; *to++ = $e; *to++ += $e; MIX(*--to); }",
        "{ global const uint *from = $g; MIX(*from++); from -= 1; MIX(from[1]); }",
        "{ uint *both[2] = {$p, $p}, **chosen = both + ($i[2]); (*chosen)[1] += $e; }",
        "{ span part = {$p, 2}; part.cells[$i[2]] ^= $e; MIX(last(part)); }",
        "{ triple *rows = grid; rows[$i[2]][$i[3]] = $e; MIX((*++rows)[2]); }",
        "{ word pun; pun.whole = $e; pun.bytes[$i[4]]++; MIX(pun.lanes.z + pun.whole); }",
        "{ record packed = {1, $e}, *to = &packed; to->value += to->tag; MIX(packed.value); }",
        "{ volatile uint kept = $e; void *untyped = $p; *(uint *)untyped = kept; }",
    ], &[
        "if ($c) {\n$s\n}", "if ($c)\n$plain\nelse if ($effect & 1) {\n$s\n} else {\n$s\n}",
        "for (uint j = 0; j < 3; j++) {\n$s\nif ($c) continue;\n$s\n}",
        "for (int j = A - 1; j >= 0; j -= 2) {\na[j] += $e;\nif ($c) break;\n$s\n}",
        "EACH(j, B) MIX(b[j] * $u);", "#pragma unroll\nfor (int j = 0; j < 2; ++j)\ngrid[j][j + 1] ^= $e;",
        "for (uint *at = b, *end = b + B; at < end; at++) {\n*at += $e;\n}",
        "{\nuint n@ = $u & 3;\nwhile (n@--) {\n$s\n}\n}", "{\nint n@ = 0;\ndo {\nif ($c) continue;\n$s\n} while (++n@ < 2);\n}",
        "for (uint n@ = 0;;) {\nif (n@++ > ($u & 1)) break;\n$s\n}",
        "switch ($u & 3) {\ncase DARK:\n$plain\ncase DIM: {\n$s\nbreak;\n}\ndefault:\n$plain\n}",
        "switch ($effect % 3) {\ndefault:\n$plain\nbreak;\ncase 1:\ncase 1 + 1:\nif ($c) break;\n$s\n}",
        "{\nuint t = $n + u, b[B] = {t};\n$shadowed\n}",
    ]),
    rule("plain", &["MIX($e);", "$l $op= $e;", "$l = $effect;"], &[]),
    // No pointer may outlive the variables that it leads to.
    rule("shadowed", &["MIX($e + sum(b, B));", "b[$i[B]] += t, MIX(b[0] + $u);"], &[]),
    // A statement for a function with no barriers.
    rule("alone", &["$s"], &[
        "if ($c && x % 4 == 1) return h + $u;", "EACH(j, 3) {\n$s\nif (x == j + 4 && $c) return $e;\n}",
        "if ($c) goto after@;\n$s\nafter@:;", "{\nuint n@ = 0;\nagain@:\n$plain\nif (++n@ < 2) goto again@;\n}",
    ]),
    rule("exchange", &[
        "barrier(CLK_LOCAL_MEM_FENCE);\nMIX(tile[$i[(GROUP * 4)]]);\nbarrier(CLK_LOCAL_MEM_FENCE);",
        "h = rotated(tile, $e);", "MIX(rotated(tile, t));",
    ], &[]),
    rule("together", &["$exchange"], &[
        "EACH(j, 2) {\n$plain\n$exchange\n}", "if (y & 1) {\n$plain\n$exchange\n}",
        "for (int j = 0; j < 3; j++) {\nif (j == y) continue;\n$exchange\n$plain\nif (j > y) break;\n}",
        "switch (y) {\ncase 1:\n$exchange\nbreak;\ndefault:\n$plain\n}",
    ]),
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    GlobalRead,
    GlobalStore,
    ArrayRead,
    ArrayStore,
    EndlessLoop,
}

/// One of each group's statements is planted in each program. A statement that starts with a helper's name and a
/// colon has its fault in that helper. The stores are of one value, so those that stay inside do not race.
#[rustfmt::skip]
pub const PLANTS: &[(Fault, &[&str])] = &[
    (Fault::GlobalRead, &[
        "MIX(src[$outside[PIXELS]]);", "MIX(*(src + ($outside[PIXELS])));", "MIX(row(src, y + 1)[x]);",
        "MIX(vload4($outside[16], src).x);", "MIX(((global const uchar *)src)[$outside[(PIXELS * 4)]]);",
        "peek: MIX(peek(src, $outside[PIXELS]));", "MIX(((global const uint4 *)src + ($outside[16]))->y);",
    ]),
    (Fault::GlobalStore, &[
        "spill[$outside[SPILL]] = 1;", "*(spill + ($outside[SPILL])) = 1;", "poke: poke(spill, $outside[SPILL], 1);",
        "atomic_inc(&spill[$outside[SPILL]]);", "vstore2((uint2)(1), 1 + x % 2, spill);", "AT(spill, $outside[SPILL]) = 1;",
    ]),
    (Fault::ArrayRead, &[
        "MIX(a[$outside[A]]);", "for (int n = 0; n <= B; n++) MIX(b[n]);", "MIX(grid[$outside[2]][1]);",
        "MIX(ps->list[$outside[3]]);", "sum: MIX(sum(b, B + 1));", "dot_of: MIX(dot_of(a, b + B - 1, 2));",
        "MIX(*element(a, $outside[A]));", "MIX((x & 2 ? a + A : b + B)[x % 2 - 1]);", "MIX(items[$outside[2]].key);",
        "for (int n = 0; n < A; n++) { if (n == A - 1) n += x & 1; MIX(a[n]); }", "MIX((&t)[x & 1]);",
        "MIX((src[0] & 1 ? a : b)[x % 2 - 1]);", "sum: MIX(sum(either(a + A - 1, b + B - 1, x & 1), 2));",
    ]),
    (Fault::ArrayStore, &[
        "b[$outside[B]] = h;", "a[$outside[A]]++;", "for (int n = A; n >= 0; n--) a[n] = h;", "s.list[$outside[3]] ^= h;",
        "fill: fill(a, A + 1, h);", "push: { uint n = B - 1; push(b, &n, 1); push(b, &n, 2); }",
        "either(a + A, b + B, x & 2)[x % 2 - 1] = h;", "pv[x & 1].x = h;", "{ int n = 0; n += $outside[A]; a[n] = h; }",
    ]),
    (Fault::ArrayRead, &["MIX(edge[$outside[EDGE]]);", "shared: MIX(shared(edge, $outside[EDGE]));", "MIX(vload2(2 + x % 2, edge).x);"]),
    (Fault::ArrayStore, &["sink[$outside[EDGE]] = 1;", "*(sink + ($outside[EDGE])) = 1;", "atomic_inc(sink + ($outside[EDGE]));"]),
    (Fault::ArrayRead, &[
        "MIX(taps[$outside[TAPS]]);", "tap: MIX(tap(taps, $outside[TAPS]));", "MIX(matrix[$outside[2]][2]);",
        "MIX(presets[1].list[$outside[3]]);", "MIX(*(taps + ($outside[TAPS])));",
    ]),
    (Fault::EndlessLoop, &[
        "while (fault) MIX(1);", "for (uint n = 1; n != 8; n += 2) MIX(n);", "for (uchar n = 0; n < 256; n++) MIX(n);",
        "do MIX(1); while (x == 3);", "for (int n = 0; n < 4; n++) n -= x == 5;", "for (uint n = 3; n >= 0; n--) MIX(n);",
    ]),
];
