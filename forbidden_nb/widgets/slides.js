// Shows the wind. The figure is always drawn as it ends up; for a moment, cut-outs of the tiles
// that moved travel over it from where they were. They take no clicks, so none is lost.

const WIND_MS = 800; // for one card
const MOVING = 0.75; // the share of that time in which tiles move; then they rest

/** Where each piece that moved was, before the first wind and after each.
 * A wind is the eye's path: every tile on it moves back one place, and the eye to its end. */
function tracks(winds) {
  const places = new Map(winds.flat().map((place) => [String(place), place]));
  return [...places.values()].map((start) => {
    const track = [start];
    for (const path of winds) {
      const at = path.findIndex((place) => String(place) === String(track.at(-1)));
      track.push(at < 0 ? track.at(-1) : path.at(at - 1));
    }
    return track;
  });
}

/** A cell's square in the figure's pixels. */
function square(plot, [x, y]) {
  const { xaxis, yaxis } = plot._fullLayout;
  const [left, top] = [xaxis._offset + xaxis.l2p(x - 0.5), yaxis._offset + yaxis.l2p(y - 0.5)];
  return { left, top, size: xaxis.l2p(1) - xaxis.l2p(0) };
}

function box({ left, top, size }, style = "") {
  const element = document.createElement("div");
  element.style.cssText = `position:absolute;overflow:hidden;left:${left}px;top:${top}px;
    width:${size}px;height:${size}px;${style}`;
  return element;
}

/** A copy of all that lies on one cell, without what is painted on the table top. */
function cutOut(plot, place) {
  const { left, top, size } = square(plot, place);
  const tile = box({ left, top, size });
  const fixed = plot._fullData.filter((trace) => trace.meta === "table");
  const unwanted = ["defs", ...fixed.map((trace) => `.trace${trace.uid}`)].join();
  for (const layer of plot.querySelectorAll(".main-svg")) {
    const copy = layer.cloneNode(true);
    copy.querySelectorAll(unwanted).forEach((element) => element.remove());
    for (const image of copy.querySelectorAll("image")) {
      const [x, y] = [image.x.baseVal.value - left, image.y.baseVal.value - top];
      if (Math.min(x, y) < -size / 2 || Math.max(x, y) > size * 0.9) image.remove();
    }
    copy.removeAttribute("class");
    copy.style.cssText = `position:absolute;left:${-left}px;top:${-top}px;max-width:none`;
    tile.append(copy);
  }
  return tile;
}

function keyframes(plot, track) {
  const end = square(plot, track.at(-1));
  const winds = track.length - 1;
  const at = (place, time) => {
    const { left, top } = square(plot, place);
    const transform = `translate(${left - end.left}px,${top - end.top}px)`;
    return { transform, offset: time / winds, easing: "ease-in-out" };
  };
  const moves = track.slice(1).flatMap((place, n) => [at(place, n + MOVING), at(place, n + 1)]);
  return [at(track[0], 0), ...moves];
}

class Slides {
  /** Call after each draw. It plays the winds of the steps that are new since the last call. */
  show(root, plot) {
    const table = root.querySelector("[data-winds]");
    const [before, now] = [this.steps, table ? Number(table.dataset.steps) : undefined];
    if (now === before) return;
    this.steps = now;
    this.stage?.remove();
    if (!table || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const winds = JSON.parse(table.dataset.winds).filter(([step]) => step > before);
    if (winds.length) this.play(plot, winds.map(([, path]) => path));
  }

  play(plot, winds) {
    const stage = (this.stage = document.createElement("div"));
    stage.className = "fnb-slides";
    stage.style.cssText = `${plot.style.cssText};position:absolute;top:0;pointer-events:none`;
    const all = tracks(winds); // the eye's is first, so it passes under the tiles
    const ground = `background:${plot._fullLayout.plot_bgcolor}`;
    stage.append(...all.map(([start]) => box(square(plot, start), ground)));
    const animations = all.map((track) => {
      const tile = stage.appendChild(cutOut(plot, track.at(-1)));
      return tile.animate(keyframes(plot, track), WIND_MS * winds.length);
    });
    plot.after(stage);
    animations[0].onfinish = () => stage.remove();
  }
}

