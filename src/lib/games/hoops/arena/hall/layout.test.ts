import { expect, it } from 'vitest';
import { STATIONS, TOP_OF_THE_ARC } from '../../rules/course';
import { Camera } from './camera';
import { layoutOf, slideOf } from './layout';

it.each([
  { width: 390, height: 844 },
  { width: 667, height: 375 },
  { width: 1280, height: 720 },
])('lays out one set of stands that fills $width by $height from every station', (size) => {
  const cameras = STATIONS.map(({ spot }) => new Camera(spot, size));
  const layout = layoutOf(new Camera(TOP_OF_THE_ARC.spot, size));
  for (const camera of cameras) {
    expect(layoutOf(camera)).toEqual(layout);
    const left = layout.boards.left + slideOf(camera, layout);
    expect(left).toBeLessThanOrEqual(0);
    expect(left + layout.boards.width).toBeGreaterThanOrEqual(size.width);
  }
});
