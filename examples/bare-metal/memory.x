/* As much of the MPS2 board as a large microcontroller has. */
MEMORY
{
  FLASH : ORIGIN = 0x00000000, LENGTH = 2M
  RAM : ORIGIN = 0x20000000, LENGTH = 512K
}
