import { Box, render, Text, useInput, useWindowSize } from 'ink';
import { type ReactNode, useState } from 'react';

// The baseline: the least that an Ink app can draw over a whole window, and change at a key.

function OneBox(): ReactNode {
  const { columns, rows } = useWindowSize();
  const [keys, setKeys] = useState(0);
  useInput(() => setKeys(keys + 1));
  return (
    <Box width={columns} height={rows} borderStyle="round">
      <Text>Keys: {keys}</Text>
    </Box>
  );
}

render(<OneBox />, { alternateScreen: true, incrementalRendering: true, interactive: true, maxFps: 120 });
