// What the kernels' source files share. Highway includes it once for each instruction set.
#if defined(SX_LANES_INCLUDED) == defined(HWY_TARGET_TOGGLE)
#ifdef SX_LANES_INCLUDED
#undef SX_LANES_INCLUDED
#else
#define SX_LANES_INCLUDED
#endif

#include <hwy/highway.h>

#include "core/math/matrix.h"

// At −O2 GCC leaves even the shortest loops rolled, and with them an array of registers in memory.
#define SX_UNROLLED _Pragma("GCC unroll 8")

// NOLINTBEGIN(bugprone-macro-parentheses)
#define SX_DISPATCH(Result, name, parameters, arguments) \
  HWY_EXPORT(name);                                      \
  Result name parameters { return HWY_DYNAMIC_DISPATCH(name) arguments; }
// NOLINTEND(bugprone-macro-parentheses)

HWY_BEFORE_NAMESPACE();
namespace sx::kernel::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using D = hn::CappedTag<double, kLanes>;
using V = hn::Vec<D>;
constexpr D d;
constexpr int N = static_cast<int>(hn::MaxLanes(d));

HWY_INLINE V load(const double* p) { return hn::LoadU(d, p); }
HWY_INLINE void store(V v, double* p) { hn::StoreU(v, d, p); }
HWY_INLINE V all(double value) { return hn::Set(d, value); }
HWY_INLINE double total(V v) { return hn::GetLane(hn::SumOfLanes(d, v)); }
HWY_INLINE auto first(int count) { return hn::FirstN(d, std::min(count, N)); }

}  // namespace sx::kernel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif
