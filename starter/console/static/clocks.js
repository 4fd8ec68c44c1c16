// Writes each <time> in the reader's time zone, and keeps the running ones running.

const chinese = document.documentElement.lang.startsWith("zh");

function span(milliseconds, round) {
  const seconds = Math.max(0, Math.floor(milliseconds / 1000));
  const [s, m, h, d] = chinese ? [" 秒", " 分钟", " 小时", " 天"] : [" s", " min", " h", " d"];
  if (seconds < 60) return seconds + s;
  if (seconds < 7200) return round(seconds / 60) + m;
  return seconds < 172800 ? round(seconds / 3600) + h : round(seconds / 86400) + d;
}

const format = (options) => new Intl.DateTimeFormat(chinese ? "zh" : "en-GB", options);
const clock = { hour: "2-digit", minute: "2-digit", timeZoneName: "short" };
const today = format(clock);
const earlier = format({ month: "short", day: "numeric", ...clock });
const full = format({ dateStyle: "medium", timeStyle: "long" });

export function showTimes() {
  const now = new Date();
  for (const time of document.querySelectorAll("time:empty, time:not([data-show=at])")) {
    const at = new Date(time.dateTime);
    const day = at.toDateString() === now.toDateString() ? today : earlier;
    const spans = { since: span(now - at, Math.floor), until: span(at - now, Math.round) };
    const text = spans[time.dataset.show] ?? day.format(at);
    if (time.textContent !== text) time.textContent = text;
    time.title ||= full.format(at);
  }
}

showTimes();
setInterval(showTimes, 1000);
