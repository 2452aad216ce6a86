// Barriers that cannot diverge.
//
// In a function with a barrier, no work-item really branches around one. It waits instead, as a lane of a warp does:
// it skips every statement until the place at which it is to resume, and takes part in each barrier on the way.

#define CLSCOPE_ACTIVE(c) ((c).own->waiting == 0)
#define CLSCOPE_IS_ACTIVE CLSCOPE_ACTIVE(clscope)
#define CLSCOPE_WAIT(until, site) (clscope.own->waiting = (until), clscope.own->left_at = (site))
#define CLSCOPE_RESUME(here) (clscope.own->waiting = clscope.own->waiting == (here) ? 0 : clscope.own->waiting)
// A struct, since there is no other way to write the zero of any type. NVIDIA's compiler takes what is inside one for
// a constant, so the type is named before it.
#define CLSCOPE_ZERO(x, name) typedef __typeof__((void)0, (x)) name##_type; struct { char first; name##_type value; } name = {0}
#define CLSCOPE_IF_ACTIVE(x) ({ CLSCOPE_ZERO(x, clscope_kept); if (CLSCOPE_IS_ACTIVE) clscope_kept.value = (x); clscope_kept.value; })
