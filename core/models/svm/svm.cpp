// Support vector regression, and classification of one class against another. A step moves one pair of rows
// in every duel.
#include "core/math/job.h"
#include "core/models/catalog.h"
#include "core/models/sklearn/estimator.h"
#include "core/models/svm/smo.h"
#include "core/notes/training.h"

namespace sx {
namespace {

constexpr double kCacheBytes = 32e6;

class SvmTrainer final : public Trainer {
 public:
  SvmTrainer(DatasetPtr data, const Settings& settings)
      : data_(std::move(data)),
        kernel_(*data_, settings),
        sweeps_(settings.whole("epochs")),
        tube_(data_->classifies() ? 0 : settings.number("epsilon")) {
    if (!data_->classifies()) {
      solvers_.emplace_back(*data_, settings, Duel{},
                            KernelColumns(*data_, kernel_, indices(data_->train.size())), 4 * kCacheBytes);
      return;
    }
    const std::vector<std::vector<int>> members = rows_by_class(*data_);
    const int duels = data_->classes * (data_->classes - 1) / 2;
    for (int a = 0; a < data_->classes; ++a) {
      for (int b = a + 1; b < data_->classes; ++b) {
        check_cancelled();
        std::vector<int> rows;
        std::ranges::merge(members[a], members[b], std::back_inserter(rows));
        solvers_.emplace_back(*data_, settings, Duel{a, b}, KernelColumns(*data_, kernel_, std::move(rows)),
                              kCacheBytes / duels);
      }
    }
  }

  [[nodiscard]] int steps_per_epoch() const override { return std::clamp(data_->train.size() / 40, 1, 500); }
  [[nodiscard]] int64_t epoch_limit() const override { return sweeps_; }
  void adjust(const Settings& settings) override { sweeps_ = settings.whole("epochs"); }

  void advance(const Steps& steps) override {
    parallel_for(length(solvers_), [&](int duel) {
      for (int step = 0; step < steps.count; ++step) {
        check_cancelled();
        solvers_[duel].step();
      }
    });
  }

  void exchange(Archive& archive) override {
    for (Smo& solver : solvers_) solver.exchange(archive);
  }

  [[nodiscard]] bool converged() const override { return std::ranges::all_of(solvers_, &Smo::converged); }
  [[nodiscard]] bool moved() const override { return moving() != nullptr; }

  [[nodiscard]] ModelPtr model() const override {
    std::vector<Duel> duels;
    std::vector<SupportVector> vectors;
    std::vector<int> place(data_->train.size(), -1);
    for (const Smo& solver : solvers_) {
      for (int i = 0; i < solver.size(); ++i) {
        if (solver.beta(i) == 0) continue;
        const int row = solver.row(i);
        if (place[row] < 0) {
          place[row] = length(vectors);
          vectors.push_back({row, {}});
        }
        vectors[place[row]].parts.emplace_back(length(duels), solver.beta(i));
      }
      duels.push_back(solver.duel());
    }
    return std::make_shared<SvmModel>(data_, kernel_, std::move(duels), std::move(vectors), tube_);
  }

  [[nodiscard]] Score score(const Rows& rows) const override {
    return &rows == &data_->train && solvers_.size() == 1
               ? score_of(solvers_[0].tally(), rows, data_->classifies())
               : Trainer::score(rows);
  }

  [[nodiscard]] StepRecord last_step() const override {
    const double violation = std::ranges::max_element(solvers_, {}, &Smo::violation)->violation();
    Explanation result{{Tr::tr("Each step takes two rows that break the margin's conditions and moves their "
                               "multipliers α to the best values between 0 and C."),
                        Tr::tr("The worst pair now breaks them by %1.").arg(brief(violation))},
                       {},
                       {}};
    MarkedRows marked;
    if (const Smo* solver = moving()) {
      const Smo::Move& move = solver->last_move();
      Grid grid{{Tr::tr("row"), data_->classifies() ? Tr::tr("class") : data_->target_name(),
                 Tr::tr("α before"), "Δα", Tr::tr("α after")},
                {}};
      for (const auto& [index, change] :
           {std::pair(move.rising, move.amount), std::pair(move.falling, -move.amount)}) {
        const int row = solver->row(static_cast<int>(index));
        const double beta = solver->beta(static_cast<int>(index));
        marked.rows.push_back(data_->train.ids[row]);
        grid.rows.push_back({QString::number(marked.rows.back() + 1),
                             data_->target_label(data_->train.y()[row]), brief(std::abs(beta - change)),
                             brief(std::abs(beta) - std::abs(beta - change)), brief(std::abs(beta))});
      }
      result.grids.push_back(grid);
    }
    return {Tr::tr("violation: %1").arg(brief(violation, 2)), {marked}, [result] { return result; }};
  }

 private:
  [[nodiscard]] const Smo* moving() const {
    const auto found =
        std::ranges::find_if(solvers_, [](const Smo& solver) { return solver.last_move().amount != 0; });
    return found == solvers_.end() ? nullptr : &*found;
  }

  DatasetPtr data_;
  SvmKernel kernel_;
  int sweeps_;
  double tube_;
  std::vector<Smo> solvers_;
};

void declare_svm(Settings& settings, const Dataset& data) {
  // For regression C, ε and the tolerance are in the target's units.
  const double unit = data.classifies() ? 1 : std::clamp(target_scale(data).scale, 1e-100, 1e100);
  const QString kind = settings.add_choice(
      {.name = "kernel",
       .label = Tr::tr("Kernel"),
       .help =
           Tr::tr("How alike two rows are: by their distance (RBF), their dot product, or a power of that."),
       .choices = SvmKernel::names(),
       .resets = {"gamma"}});
  settings.add(
      {.name = "c",
       .label = Tr::tr("Cost C"),
       .help = Tr::tr("What a row inside the margin costs. More gives a narrower margin and a closer fit."),
       .role = Role::Complexity,
       .default_value = unit,
       .valid = {1e-12 * unit, 1e12 * unit},
       .slider = {1e-3 * unit, 1e4 * unit},
       .logarithmic = true,
       .flexibility = 1});
  if (!data.classifies())
    settings.add({.name = "epsilon",
                  .label = Tr::tr("Tube ε"),
                  .help = Tr::tr("Errors up to this size cost nothing. A wider tube rests on fewer rows."),
                  .role = Role::Complexity,
                  .default_value = 0.1 * unit,
                  .slider = {unit / 100, 2 * unit},
                  .logarithmic = true,
                  .flexibility = -1});
  const auto [variance, longest] = spread_of(data);
  const double gamma = variance > 1e-280 ? 1 / variance : 1;
  settings.add(
      {.name = "gamma",
       .label = Tr::tr("Gamma γ"),
       .help = Tr::tr("How quickly likeness falls with distance. More lets the boundary bend more tightly."),
       .role = Role::Complexity,
       .default_value = gamma,
       .valid = {1e-300, 1e300},
       .slider = {gamma / 1e3, gamma * 1e3},
       .logarithmic = true,
       .shown = kind != "linear",
       .flexibility = 1});
  settings.add({.name = "power",
                .label = Tr::tr("Power"),
                .help = Tr::tr("The degree of the polynomial kernel (γ·a·b + 1)^power."),
                .role = Role::Complexity,
                .default_value = 3,
                .valid = {1, 10},
                .slider = {1, 10},
                .whole = true,
                .shown = kind == "polynomial",
                .flexibility = 1});
  Parameter sweeps = epochs_parameter(5000);
  sweeps.label = Tr::tr("Sweeps");
  sweeps.help = Tr::tr("The most sweeps, each of one pair for every 40 training rows.");
  settings.add(sweeps);
  Parameter tolerance = tolerance_parameter(1e-3 * unit);
  tolerance.help =
      Tr::tr("Training has converged once no pair of rows breaks the margin's conditions by more than this.");
  settings.add(tolerance);

  if (!(SvmKernel(data, settings).with_itself(longest) < 1e250))
    throw Error(Note(say::kKernelOverflows).with({{"scale", {}}, {"gamma", {}}}));
  const double bytes =
      8.0 * data.train.size() * std::max(1, data.classes - 1) * (data.train.features.cols + 12);
  if (!fits_in_memory(bytes)) throw Error(say::kOutOfMemory);
}

}  // namespace

Algorithm svm_algorithm() {
  return {.name = "svm",
          .title = Tr::tr("Support vector machine"),
          .help = Tr::tr(
              "Finds the boundary with the widest margin between the classes. Only the rows on or inside "
              "the margin, the support vectors, hold it in place. A kernel lets the boundary bend, and C "
              "sets what a row inside the margin costs. For a number it fits a tube instead, held by the "
              "rows on or outside it."),
          .geometric = true,
          .preview_rows = 2500,
          .main_parameter = "c",
          .epoch_name = Tr::tr("sweep"),
          .declare = declare_svm,
          .start = start_trainer<SvmTrainer>,
          .estimator = svm_estimator};
}

}  // namespace sx
