#include "core/analysis/leaderboard.h"

#include <QElapsedTimer>

#include "core/math/job.h"
#include "core/training/run.h"

namespace sx {
namespace {

constexpr int kMostComparedRows = 100'000;
constexpr double kSlowSeconds = 1;  // for one fold

// Student's, two-sided at 5%.
double critical_t(int freedom) {
  constexpr std::array kFirst{12.706, 4.303, 3.182, 2.776};
  return freedom <= length(kFirst) ? kFirst[freedom - 1] : 1.96 + 2.372 / freedom + 3.4 / freedom / freedom;
}

class Contest {
 public:
  Contest(const Setup& setup, int folds)
      : setup_(setup), folds_(make_folds(setup.plan(), folds, kMostComparedRows)) {
    board = {setup.plan().metric(), 0, std::min(setup.data().train.size(), kMostComparedRows)};
  }

  void enter(const Algorithm& algorithm) {
    Standing standing{algorithm.name, Vector(folds_.size())};
    QElapsedTimer timer;
    timer.start();
    try {
      const Plan plan = plan_of(algorithm);
      standing.dropped = loses_heat(plan, standing);
      const auto run = [&](int f) {
        const ModelPtr model = fit(replan(plan, prepared(plan, f), {}));
        standing.scores[f] = metric_of(board.metric, *model, model->data().test);
        if (f == 0) standing.example = model;
      };
      if (!standing.dropped) {
        run(0);
        standing.dropped = static_cast<double>(timer.elapsed()) > 1000 * kSlowSeconds &&
                           is_behind(standing.scores[0], leader() != nullptr ? leader()->scores[0] : kNaN);
      }
      standing.dropped ? standing.scores.resize(1)
                       : parallel_for(length(folds_) - 1, [&](int f) { run(f + 1); });
    } catch (const Error& error) {
      standing.failure = error.note();
      standing.scores.clear();
    }
    standing.seconds = static_cast<double>(timer.nsecsElapsed()) / 1e9;
    if (const Summary summary = summarize(standing.scores); summary.count > 0)
      std::tie(standing.mean, standing.deviation) = std::pair(summary.mean, summary.deviation);
    board.folds = std::max(board.folds,
                           summarize(standing.scores).count);  // one without a rare class may have no score
    board.standings.push_back(standing);
    rank();
  }

  Leaderboard board;

 private:
  // With the preparation of the run on show, but for its validation rows.
  [[nodiscard]] Plan plan_of(const Algorithm& algorithm) const {
    Recipe recipe{algorithm.name, setup_.experiment.recipe.preparation};
    recipe.preparation.validation = 0;
    Plan plan = plan_beside(setup_, recipe);
    if (plan.blocker) throw Error(plan.blocker);
    plan.judging.threshold.reset();  // it was chosen for one model
    return plan;
  }

  // Each fold is prepared once for the linear models and once for the rest.
  [[nodiscard]] DatasetPtr prepared(const Plan& plan, int f) const {
    return prepared_.get([&] { return on_rows(plan, rows_of(f)).data; },
                         2 * f + (plan.algorithm.linear ? 1 : 0));
  }

  [[nodiscard]] Partition rows_of(int f) const {
    Partition rows{{}, folds_[f].test, {}, {}, folds_[f].rule};
    std::ranges::merge(folds_[f].train, folds_[f].validation, std::back_inserter(rows.train));
    return rows;
  }

  [[nodiscard]] const Standing* leader() const {
    return board.standings.empty() || board.standings[0].dropped || std::isnan(board.standings[0].mean)
               ? nullptr
               : board.standings.data();
  }

  // By more than the leader's own folds differ.
  [[nodiscard]] bool is_behind(double score, double leading) const {
    return leader() != nullptr && sense_of(board.metric) * (leading - score) > leader()->deviation;
  }

  // A model whose cost grows faster than the rows first meets the leader on a few of them, and goes on only
  // if it is ahead.
  bool loses_heat(const Plan& plan, Standing& standing) const {
    const int few = plan.algorithm.preview_rows;
    if (board.rows <= 2 * few || leader() == nullptr) return false;
    Partition rows = thinned(rows_of(0), plan, few);
    const ModelPtr own = standing.example = fit(on_rows(plan, rows));
    const ModelPtr rival = fit(on_rows(plan_of(algorithm_named(leader()->model)), rows));
    standing.scores[0] = metric_of(board.metric, *own, own->data().test);
    return sense_of(board.metric) *
               (metric_of(board.metric, *rival, rival->data().test) - standing.scores[0]) >=
           0;
  }

  void rank() {
    std::ranges::stable_sort(board.standings, {}, [&](const Standing& s) {
      return std::tuple(std::isnan(s.mean), s.dropped,
                        std::isnan(s.mean) ? 0 : -sense_of(board.metric) * s.mean);
    });
    // A model that is merely erratic is no contender once a better one is beaten.
    bool open = leader() != nullptr;
    for (Standing& standing : board.standings) {
      open = open && (&standing == leader() || too_close(standing.scores, leader()->scores));
      standing.close = open && &standing != leader();
    }
  }

  const Setup& setup_;
  std::vector<Partition> folds_;
  Cache prepared_;
};

}  // namespace

bool too_close(const Vector& a, const Vector& b) {
  if (a.size() != b.size()) return false;
  Vector differences;
  std::ranges::transform(a, b, std::back_inserter(differences), std::minus{});
  const Summary gap = summarize(differences);
  const double n = gap.count;
  return n > 1 && std::abs(gap.mean) <= critical_t(gap.count - 1) * gap.deviation *
                                            std::sqrt(n / (n - 1) * (1 / n + 1 / (n - 1)));
}

Leaderboard leaderboard(const Setup& setup, int folds, const std::function<void(const Leaderboard&)>& found) {
  std::vector<Algorithm> entrants = catalog();
  std::erase_if(entrants,
                [&](const Algorithm& algorithm) { return !algorithm.does(setup.data().roles.task); });
  std::ranges::stable_sort(entrants, {}, [](const Algorithm& algorithm) {
    return std::pair(-algorithm.preview_rows, !algorithm.linear);
  });
  Contest contest(setup, folds);
  for (contest.board.waiting = length(entrants); const Algorithm& algorithm : entrants) {
    {
      const QuietScope quiet;
      contest.enter(algorithm);
    }
    report_progress(1 - static_cast<double>(--contest.board.waiting) / length(entrants));
    if (found) found(contest.board);
  }
  return contest.board;
}

}  // namespace sx
