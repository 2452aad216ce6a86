// Sound code with awkward declarators and types.
typedef struct { int a; union { int b; float c; }; struct { short d[2]; }; } anon;
typedef struct node node; struct node { node *next; int n; };
struct __attribute__((aligned(16))) wide { int a; char b; };
enum { N = 3 };
constant char text[] = "abc";
float (*pick(float (*rows)[3], int i))[3] { return rows + i; }
static inline struct wide make(int a) { struct wide w = {a, 1}; return w; }
const int *find(const int *a, const int *b, int v) { if (v == 0) return 0; if (v & 1) return a; return b + 1; }
int (twice)(int v) { return 2 * v; }
int nothing(void) { return 3; }
int arr(int v[3], const int m[2][2]) { return v[2] + m[1][1]; }
kernel void k(global const uchar *src, global uchar *dst, int width) {
  int i = get_global_id(1) * width + get_global_id(0), h = src[i];
  constant int inner[2] = {1, 2};
  float g[2][3] = {{1, 2, 3}, {4, 5, 6}};
  h += (*pick(g, i & 1))[1];
  anon s, *ps = &s; s.a = 1; ps->b = 2; s.d[i & 1] = 3; h += s.b + ps->d[i & 1];
  node one = {0, 1}, two = {&one, 2};
  for (node *n = &two; n; n = n->next) h += n->n;
  struct wide w; w = make(h); h += w.b + make(2).a + text[i % 3] + "xyz"[i & 1] + inner[i & 1];
  int a[3] = {1, 2, 3}, b[3] = {4, 5, 6}, m[2][2] = {{1, 2}, {3, 4}};
  const int *f = find(a, b, i % 3); if (f) h += *f;
  h += twice(1) + nothing() + arr(a, m) + (&h)[0] + *&*&a[1];
  int n = i % 3 + 1; switch (n) { int z; case 1: z = 1; h += z; break; case 2 ... 3: h++; }
  __typeof__(a[0]) *q = &a[1]; h += q[1];
  char4 c = (char4)(1); c[i & 3] = 2; h += c[1] + vec_step(c) + (int)sizeof(anon);
  int3 t = (int3)(1, 2, 3); t.s21 += t.xy; h += t.z + (1 ? a : b)[1] + (h ? a : 0)[0] + (q ?: b)[0];
  dst[i] = h & 255;
}
