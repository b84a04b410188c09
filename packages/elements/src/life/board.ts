// The canvas that looks at a universe, with its gestures, keys and buttons to pan, zoom and fit.
import type { Box } from '@recreo/life';
import { button, createCanvas, h, memo, watch } from '../authoring';
import * as icons from '../shared/icons';
import { cellAt, pan, toScreen, zoomAt, type Cell, type Point } from './camera';
import type { LifeHost } from './config';
import { createEditor } from './editor';
import { bindGestures } from './gestures';
import { createPen } from './pen';
import type { Runner } from './runner';
import { createScreen } from './screen';

const MARGIN = 14;
const ZOOM_STEP = 1.6;
const PAN_STEP = 60;

export function createBoard(host: LifeHost, runner: Runner) {
  const { config, labels } = host;
  const screen = createScreen(MARGIN);
  const { camera } = screen;
  const plot = memo(() => boxAboutOrigin(config().plot));
  const takesInput = () => !config().readonly;

  const { element: canvas } = createCanvas((frame) => {
    const scene = runner.scene();
    if (!scene) return;
    runner.setViewport(screen.updateCamera(frame, scene.view, plot()));
    screen.paint(frame, scene, plot());
    editor.paint(frame);
  });
  const element = h(
    'div',
    {
      class: 'screen',
      part: 'board',
      tabindex: () => takesInput() && 0,
      role: () => (takesInput() ? 'application' : 'img'),
      'aria-label': () =>
        labels()[takesInput() && config().tool !== 'move' ? 'editBoard' : 'board'],
      'data-tool': () => config().tool ?? 'draw',
    },
    canvas,
    h('slot', { name: 'board' }),
  );

  const drag = (right: number, down: number) => screen.move(pan(camera(), right, down));
  const middle = (): Point => ({ x: camera().width / 2, y: camera().height / 2 });
  const zoom = (factor: number, about = middle()) => screen.move(zoomAt(camera(), factor, about));
  const zoomIn = () => zoom(ZOOM_STEP);
  const zoomOut = () => zoom(1 / ZOOM_STEP);

  /** Brings a cell to the middle if it is out of sight. */
  function reveal(cell: Cell): void {
    const { x, y } = toScreen(camera(), cell);
    const { width, height, zoom: side } = camera();
    if (x < 0 || y < 0 || x + side > width || y + side > height)
      drag(width / 2 - x, height / 2 - y);
  }

  const pen = createPen(host, runner.scene);
  const editor = createEditor(host, {
    pen,
    element,
    screen,
    plot,
    reveal,
    scene: runner.scene,
    cellAt: (point) => cellAt(camera(), point),
  });

  const arrow = (right: number, down: number) => () =>
    editor.isActive() ? editor.moveCursor(right, down) : drag(-right * PAN_STEP, -down * PAN_STEP);
  host.bindCommands(
    { up: arrow(0, -1), down: arrow(0, 1), left: arrow(-1, 0), right: arrow(1, 0) },
    { target: element },
  );
  host.bindCommands({ zoomIn, zoomOut, fit: screen.fit });
  watch(takesInput, (isOn) => {
    // Until it has the keys, the wheel scrolls the page that the game is in.
    const takesWheel = () => config().keyTarget !== undefined || element.matches(':focus');
    if (isOn)
      bindGestures(canvas, { pan: drag, zoom, startStroke: editor.startStroke, takesWheel });
  });

  // The same game again keeps a camera that has been moved, and another game is fitted.
  const options = memo(() => runner.scene()?.options);
  let shown = '';
  watch(
    () => options() && JSON.stringify([options(), config().plot]),
    (game) => {
      if (game && game !== shown) screen.fit();
      shown = game ?? shown;
    },
  );
  watch(options, () => {
    screen.clearTrails();
    if (screen.isFitting()) screen.fit();
  });

  const tools = h(
    'div',
    { class: 'zoom-tools' },
    button({
      part: 'turn',
      label: () => labels().turnStamp,
      icon: icons.turn,
      look: 'icon',
      hidden: () => config().tool !== 'stamp',
      onClick: editor.turn,
    }),
    button({
      part: 'zoomOut',
      label: () => labels().zoomOut,
      icon: icons.minus,
      look: 'icon',
      onClick: zoomOut,
    }),
    button({
      part: 'zoomIn',
      label: () => labels().zoomIn,
      icon: icons.plus,
      look: 'icon',
      onClick: zoomIn,
    }),
    button({
      part: 'fit',
      label: () => labels().fit,
      icon: icons.fit,
      look: 'icon',
      pressed: screen.isFitting,
      onClick: screen.fit,
    }),
  );
  return { element, pen: pen.element, tools };
}

/** A box of this size where the engine would put a grid. */
function boxAboutOrigin(size?: { width: number; height: number }): Box | undefined {
  if (!size) return undefined;
  const width = BigInt(size.width);
  const height = BigInt(size.height);
  return { x: -width / 2n, y: -height / 2n, width, height };
}
